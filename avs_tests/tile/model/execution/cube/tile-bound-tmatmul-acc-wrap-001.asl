// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ACC-WRAP-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-ACC-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"boundary","summary":"Accumulating wraps and does not saturate","pass_condition":"a sum that overflows stays wrapped, and one that overflows and comes back is exact","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(a, 0, (1, 1));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (5, 5));
    TileWriteRow(b, 1, (0, -5));
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (2147483647, 2147483647));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL_ACC(d, c, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[-2147483644, 2147483647]]";
    assert TileText(c) == "[[2147483647, 2147483647]]";
    return 0;
end;
