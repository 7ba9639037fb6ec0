// PTO-TEST: {"id":"PTO-AVS-TILE-COLUMN-EXPANSIONS-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-EXPANSIONS-001","PTO-TILE-BROADCASTS-001"],"kind":"execution","summary":"Each column is combined with its own number","pass_condition":"the vector is the right operand","related_sources":[]}

func main() => integer
begin
    let (x, v, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 2, 6));
    TileWriteRow(x, 1, (8, -4, 4));
    TileAllocate(v, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileWriteRow(v, 0, (2, -1, 4));
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 2, 3);

    TCOLEXPAND(d, v);
    assert TileText(d) == "[[2, -1, 4], [2, -1, 4]]";
    TCOLEXPANDADD(d, x, v);
    assert TileText(d) == "[[3, 1, 10], [10, -5, 8]]";
    TCOLEXPANDSUB(d, x, v);
    assert TileText(d) == "[[-1, 3, 2], [6, -3, 0]]";
    TCOLEXPANDMUL(d, x, v);
    assert TileText(d) == "[[2, -2, 24], [16, 4, 16]]";
    TCOLEXPANDDIV(d, x, v);
    assert TileText(d) == "[[0.5, -2, 1.5], [4, 4, 1]]";
    TCOLEXPANDMAX(d, x, v);
    assert TileText(d) == "[[2, 2, 6], [8, -1, 4]]";
    TCOLEXPANDMIN(x, x, v);
    assert TileText(x) == "[[1, -1, 4], [2, -4, 4]]";
    return 0;
end;
