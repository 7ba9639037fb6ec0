// PTO-TEST: {"id":"PTO-AVS-TILE-TMAX-TMIN-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TMAX-001"],"kind":"boundary","summary":"TMAX and TMIN order the zeros, and prefer a number to a NaN","pass_condition":"two NaNs give 7FC0","related_sources":[]}

func main() => integer
begin
    let (x, y, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_BF16, TileLayout_RowMajor, 1, 4);
    TileWriteInteger(x, 0, 0, -3);
    TileWriteValue(x, 0, 1, NumZero(TRUE));
    TileWriteBits(x, 0, 2, 0xFFC1);
    TileWriteBits(x, 0, 3, 0xFFC1);
    TileAllocate(y, TileDataType_BF16, TileLayout_RowMajor, 1, 4);
    TileWriteInteger(y, 0, 0, 2);
    TileWriteInteger(y, 0, 1, 0);
    TileWriteInteger(y, 0, 2, 5);
    TileWriteBits(y, 0, 3, 0x7FC2);
    TileAllocate(d, TileDataType_BF16, TileLayout_RowMajor, 1, 4);

    TMAX(d, x, y);
    assert TileText(d) == "[[2, 0, 5, nan]]";
    TMIN(d, x, y);
    assert TileText(d) == "[[-3, -0, 5, nan]]";
    assert TileReadBits(d, 0, 3) == 0x7FC0;
    return 0;
end;
