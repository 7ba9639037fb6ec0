// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ACC-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-ACC-001"],"kind":"execution","summary":"TMATMUL_ACC starts from C","pass_condition":"D is C + A x B, and C is unchanged","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(a, 0, (1, 2, 3));
    TileWriteRow(a, 1, (4, 5, 6));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 2);
    TileWriteRow(b, 0, (7, 8));
    TileWriteRow(b, 1, (9, 10));
    TileWriteRow(b, 2, (11, 12));
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(c, 0, (1000, -2000));
    TileWriteRow(c, 1, (3000, -154));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL_ACC(d, c, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[1058, -1936], [3139, 0]]";
    assert TileText(c) == "[[1000, -2000], [3000, -154]]";
    return 0;
end;
