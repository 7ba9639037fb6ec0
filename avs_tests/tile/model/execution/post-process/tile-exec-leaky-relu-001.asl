// PTO-TEST: {"id":"PTO-AVS-TILE-LEAKY-RELU-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001"],"kind":"execution","summary":"LeakyReLU has a slope for each column","pass_condition":"negative sums are multiplied by 0.5, 2 and 0","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, slopes) = (1, 3, 5, 7, 10);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    TileWriteInteger(c, 0, 0, -3);
    TileWriteInteger(c, 0, 1, -3);
    TileWriteValue(c, 0, 2, NumInfinity(TRUE));
    TileWriteInteger(c, 1, 0, 3);
    TileWriteValue(c, 1, 1, NumZero(TRUE));
    TileWriteInteger(c, 1, 2, 3);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    // 0.5, 2 and 0
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileWriteBits(slopes, 0, 0, 0x1F800);
    TileWriteBits(slopes, 0, 1, 0x20000);
    TileWriteInteger(slopes, 0, 2, 0);
    _TileCube.activation = TileActivation_LeakyReLU;
    _TileCube.slope_words = slopes;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[-1.5, -6, 0], [3, -0, 3]]";
    return 0;
end;
