// PTO-TEST: {"id":"PTO-AVS-TILE-TTRANS-001","source":"asl/tile/model/execution/rearrangements.asl","requirements":["PTO-TILE-TTRANS-001"],"kind":"execution","summary":"TTRANS exchanges rows and columns, between layouts or in place","pass_condition":"2 x 3 becomes 3 x 2","related_sources":[]}

func main() => integer
begin
    let (x, d, s) = (2, 5, 8);
    TileAllocate(x, TileDataType_S4X2, TileLayout_NZ, 2, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, -6));
    TileAllocate(d, TileDataType_S4X2, TileLayout_ColumnMajor, 3, 2);
    TileAllocate(s, TileDataType_FP32, TileLayout_RowMajor, 2, 2);
    TileWriteRow(s, 0, (1, 2));
    TileWriteRow(s, 1, (3, 4));

    TTRANS(d, x);
    assert TileText(d) == "[[1, 4], [2, 5], [3, -6]]";
    TTRANS(s, s);
    assert TileText(s) == "[[1, 3], [2, 4]]";
    return 0;
end;
