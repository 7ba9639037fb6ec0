// PTO-TEST: {"id":"PTO-AVS-TILE-LEAKY-RELU-REPLACES-SCALE-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001"],"kind":"execution","summary":"A slope stands in for the scale","pass_condition":"with scale 4 and slope 0.5, 6 becomes 24 and -6 becomes -3","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words, slopes) = (1, 3, 5, 7, 9, 10);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (6, -6));
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 2);
    // 4
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x40800000);
    // 0.5
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(slopes, 0, 0, 0x1F800);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
    _TileCube.activation = TileActivation_LeakyReLU;
    _TileCube.slope_words = slopes;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[24, -3]]";
    return 0;
end;
