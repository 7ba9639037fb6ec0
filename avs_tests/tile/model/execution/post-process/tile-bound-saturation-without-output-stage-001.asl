// PTO-TEST: {"id":"PTO-AVS-TILE-SATURATION-WITHOUT-OUTPUT-STAGE-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"boundary","summary":"Sums are converted only if a conversion or an activation is asked for","pass_condition":"with saturation a NaN survives alone, and becomes zero under ReLU","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileWriteValue(c, 0, 0, NumNaN());
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    _TileAttributes.saturate = TRUE;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[nan]]";
    _TileCube.activation = TileActivation_ReLU;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[0]]";
    return 0;
end;
