// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SPLIT-K-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-ACC-001"],"kind":"execution","summary":"A product can be split along K","pass_condition":"the second half, accumulated on the first, gives the whole 2 x 4 by 4 x 2 product","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (1, 2));
    TileWriteRow(a, 1, (-5, 6));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (9, -1));
    TileWriteRow(b, 1, (2, 3));
    TMATMUL(c, a, b);

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (3, 4));
    TileWriteRow(a, 1, (-7, 8));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (-4, 5));
    TileWriteRow(b, 1, (6, 7));
    TMATMUL_ACC(d, c, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[25, 48], [43, 44]]";
    return 0;
end;
