// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-FUSED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-TMATMUL-ACC-001"],"kind":"execution","summary":"A product is not rounded before it is added","pass_condition":"4097^2 - 16785408 is 1, though 4097^2 is no FP32","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TileAllocate(a, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 4097);
    TileAllocate(b, TileDataType_FP32, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 4097);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, -16785408);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[1]]";
    return 0;
end;
