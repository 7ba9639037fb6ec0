// PTO-TEST: {"id":"PTO-AVS-TILE-TGEMV-ACC-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TGEMV-001"],"kind":"execution","summary":"TGEMV_ACC starts from C","pass_condition":"D is C + A x B, and C is unchanged","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M32, 1, 3);
    TileWriteRow(a, 0, (2, -3, 5));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileWriteRow(b, 0, (1, 2, 3, 4));
    TileWriteRow(b, 1, (5, 6, 7, 8));
    TileWriteRow(b, 2, (-9, 10, -11, 12));
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M32, 1, 4);
    TileWriteRow(c, 0, (1000, -2000, 3000, 4000));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M32, 1, 4);

    TGEMV_ACC(d, c, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[942, -1964, 2930, 4044]]";
    assert TileText(c) == "[[1000, -2000, 3000, 4000]]";
    return 0;
end;
