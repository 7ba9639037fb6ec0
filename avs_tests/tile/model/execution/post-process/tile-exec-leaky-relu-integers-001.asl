// PTO-TEST: {"id":"PTO-AVS-TILE-LEAKY-RELU-INTEGERS-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001","PTO-CUBE-OUTPUT-ROUNDING-001","PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"execution","summary":"LeakyReLU on S32 obeys the rounding attribute","pass_condition":"-5 * 0.5 is -2 by default and -3 when rounding down","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, slopes) = (1, 3, 5, 7, 10);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TileWriteInteger(c, 0, 0, -5);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    // 0.5
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(slopes, 0, 0, 0x1F800);
    _TileCube.activation = TileActivation_LeakyReLU;
    _TileCube.slope_words = slopes;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[-2]]";
    _TileAttributes.rounding = TileRounding_RDN;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[-3]]";
    return 0;
end;
