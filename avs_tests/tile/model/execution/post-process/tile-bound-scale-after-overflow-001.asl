// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-AFTER-OVERFLOW-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001"],"kind":"boundary","summary":"A sum that overflowed to a finite value is scaled like any other","pass_condition":"toward zero it stops at the largest FP32, which then halves","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d, words) = (1, 3, 7, 9);
    TileAllocate(a, TileDataType_BF16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 2^127);
    TileAllocate(b, TileDataType_BF16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 4);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    // 0.5
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x3F000000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
    _TileAttributes.rounding = TileRounding_RTZ;

    TMATMUL(d, a, b);

    assert TileReadBits(d, 0, 0) == 0x7EFF_FFFF;
    return 0;
end;
