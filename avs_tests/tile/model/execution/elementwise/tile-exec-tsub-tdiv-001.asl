// PTO-TEST: {"id":"PTO-AVS-TILE-TSUB-TDIV-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TSUB-001","PTO-TILE-TDIV-001"],"kind":"execution","summary":"TSUB and TDIV take the right source from, or into, the left","pass_condition":"a third rounds to 1365 / 4096, and division by zero is infinite","related_sources":[]}

func main() => integer
begin
    let (x, y, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (1, -6, 2));
    TileAllocate(y, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(y, 0, (3, 0, 2));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 3);

    TSUB(d, x, y);
    assert TileText(d) == "[[-2, -6, 0]]";
    TDIV(d, x, y);
    assert TileText(d) == "[[0.333251953125, -inf, 1]]";
    return 0;
end;
