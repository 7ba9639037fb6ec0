// PTO-TEST: {"id":"PTO-AVS-TILE-ROW-EXPANSIONS-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-EXPANSIONS-001","PTO-TILE-BROADCASTS-001"],"kind":"execution","summary":"Each row is combined with its own number","pass_condition":"the vector is the right operand","related_sources":[]}

func main() => integer
begin
    let (x, v, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 2, 6));
    TileWriteRow(x, 1, (8, -4, 4));
    TileAllocate(v, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    TileWriteInteger(v, 0, 0, 2);
    TileWriteInteger(v, 1, 0, 4);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 2, 3);

    TROWEXPAND(d, v);
    assert TileText(d) == "[[2, 2, 2], [4, 4, 4]]";
    TROWEXPANDADD(d, x, v);
    assert TileText(d) == "[[3, 4, 8], [12, 0, 8]]";
    TROWEXPANDSUB(d, x, v);
    assert TileText(d) == "[[-1, 0, 4], [4, -8, 0]]";
    TROWEXPANDMUL(d, x, v);
    assert TileText(d) == "[[2, 4, 12], [32, -16, 16]]";
    TROWEXPANDDIV(d, x, v);
    assert TileText(d) == "[[0.5, 1, 3], [2, -1, 1]]";
    TROWEXPANDMAX(d, x, v);
    assert TileText(d) == "[[2, 2, 6], [8, 4, 4]]";
    TROWEXPANDMIN(x, x, v);
    assert TileText(x) == "[[1, 2, 2], [4, -4, 4]]";
    return 0;
end;
