// PTO-TEST: {"id":"PTO-AVS-TILE-TDIV-INTEGERS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TDIV-001","PTO-TILE-TSUB-001"],"kind":"boundary","summary":"Integer quotients go toward zero, and wrap","pass_condition":"-7 / 2 is -3, and -128 / -1 is -128","related_sources":[]}

func main() => integer
begin
    let (x, y, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 1, 4);
    TileWriteRow(x, 0, (-7, 7, -128, 5));
    TileAllocate(y, TileDataType_S8, TileLayout_RowMajor, 1, 4);
    TileWriteRow(y, 0, (2, 2, -1, -126));
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 4);

    TDIV(d, x, y);
    assert TileText(d) == "[[-3, 3, -128, 0]]";
    TSUB(d, x, y);
    assert TileText(d) == "[[-9, 5, -127, -125]]";
    return 0;
end;
