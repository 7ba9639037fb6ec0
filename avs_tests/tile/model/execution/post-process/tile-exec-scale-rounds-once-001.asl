// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-ROUNDS-ONCE-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001","PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"execution","summary":"S32 goes to FP16 in one rounding, in the mode asked for","pass_condition":"4098 * 0.5 is a tie, and overflow gives infinity even toward zero","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (4098, 200000));
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 2);
    // 0.5
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x3F000000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[2048, inf]]";
    _TileAttributes.rounding = TileRounding_RUP;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[2050, inf]]";
    _TileAttributes.rounding = TileRounding_RTZ;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[2048, inf]]";
    return 0;
end;
