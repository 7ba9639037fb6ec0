// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-SPECIALS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"boundary","summary":"TADD gives canonical NaNs and signed zeros","pass_condition":"inf - inf and a NaN operand give 7FC0","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_BF16, TileLayout_RowMajor, 1, 3);
    TileWriteValue(x, 0, 0, NumInfinity(FALSE));
    TileWriteBits(x, 0, 1, 0xFFC1);
    TileWriteValue(x, 0, 2, NumZero(TRUE));
    TileAllocate(y, TileDataType_BF16, TileLayout_RowMajor, 1, 3);
    TileWriteValue(y, 0, 0, NumInfinity(TRUE));
    TileWriteInteger(y, 0, 1, 1);
    TileWriteValue(y, 0, 2, NumZero(TRUE));
    TileAllocate(d, TileDataType_BF16, TileLayout_RowMajor, 1, 3);

    TADD(d, x, y);

    assert TileReadBits(d, 0, 0) == 0x7FC0;
    assert TileReadBits(d, 0, 1) == 0x7FC0;
    assert TileReadBits(d, 0, 2) == 0x8000;
    return 0;
end;
