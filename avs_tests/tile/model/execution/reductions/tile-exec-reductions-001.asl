// PTO-TEST: {"id":"PTO-AVS-TILE-REDUCTIONS-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-REDUCTIONS-001","PTO-TILE-VECTOR-OPERAND-001"],"kind":"execution","summary":"Sums, maxima and minima of rows and of columns","pass_condition":"each is that of its own line","related_sources":[]}

func main() => integer
begin
    let (x, r, c) = (2, 5, 8);
    TileAllocate(x, TileDataType_S32, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 5, 3));
    TileWriteRow(x, 1, (-4, -2, -6));
    TileAllocate(r, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_RowMajor, 1, 3);

    TROWSUM(r, x);
    assert TileText(r) == "[[9], [-12]]";
    TROWMAX(r, x);
    assert TileText(r) == "[[5], [-2]]";
    TROWMIN(r, x);
    assert TileText(r) == "[[1], [-6]]";
    TCOLSUM(c, x);
    assert TileText(c) == "[[-3, 3, -3]]";
    TCOLMAX(c, x);
    assert TileText(c) == "[[1, 5, 3]]";
    TCOLMIN(c, x);
    assert TileText(c) == "[[-4, -2, -6]]";
    return 0;
end;
