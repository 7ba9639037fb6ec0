// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-E4M3-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001","PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"boundary","summary":"E4M3 outputs overflow above 448, and round to +0","pass_condition":"449 is NaN or 448, 17 is a tie, and only an exact -0 keeps its sign","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(c, 0, (448, -449, 17));
    TileWriteBits(c, 1, 0, 0x8000_0001);
    TileWriteValue(c, 1, 1, NumZero(TRUE));
    TileWriteInteger(c, 1, 2, -1);
    TileAllocate(d, TileDataType_E4M3, TileLayout_CUBE_M16, 2, 3);
    // 1
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x3F800000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[448, nan, 16], [0, -0, -1]]";
    _TileAttributes.saturate = TRUE;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[448, -448, 16], [0, -0, -1]]";
    return 0;
end;
