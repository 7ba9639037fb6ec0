// PTO-TEST: {"id":"PTO-AVS-TILE-TMUL-UNDERFLOWS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TMUL-001"],"kind":"boundary","summary":"TMUL rounds among the subnormals","pass_condition":"halves of 3 and 1 units go to 2 and 0, and inf * 0 is NaN","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteBits(x, 0, 0, 0x0003);
    TileWriteBits(x, 0, 1, 0x0001);
    TileWriteValue(x, 0, 2, NumInfinity(FALSE));
    TileAllocate(y, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteReal(y, 0, 0, 0.5);
    TileWriteReal(y, 0, 1, 0.5);
    TileWriteInteger(y, 0, 2, 0);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 3);

    TMUL(d, x, y);

    assert TileReadBits(d, 0, 0) == 0x0002;
    assert TileReadBits(d, 0, 1) == 0x0000;
    assert TileReadBits(d, 0, 2) == 0x7E00;
    return 0;
end;
