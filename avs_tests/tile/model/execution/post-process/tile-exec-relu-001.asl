// PTO-TEST: {"id":"PTO-AVS-TILE-RELU-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001"],"kind":"execution","summary":"ReLU turns every sum with a minus sign into +0","pass_condition":"-2, -0 and -inf become 0, and the rest are kept","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    TileWriteReal(c, 0, 0, 1.5);
    TileWriteInteger(c, 0, 1, -2);
    TileWriteValue(c, 0, 2, NumZero(TRUE));
    TileWriteValue(c, 1, 0, NumInfinity(TRUE));
    TileWriteValue(c, 1, 1, NumInfinity(FALSE));
    TileWriteValue(c, 1, 2, NumNaN());
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    _TileCube.activation = TileActivation_ReLU;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[1.5, 0, 0], [0, inf, nan]]";
    return 0;
end;
