// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-S4-S16-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"boundary","summary":"The clamp and the offset follow the width of the output","pass_condition":"100000 becomes 15 - 12 in S4X2 and 65535 - 40000 in S16","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TileWriteInteger(c, 0, 0, 100000);
    TileAllocate(d, TileDataType_S4X2, TileLayout_CUBE_M16, 1, 1);
    // 1 and -12
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x2803F800000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[3]]";

    TileAllocate(d, TileDataType_S16, TileLayout_CUBE_M16, 1, 1);
    // 1 and -40000
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x2C78003F800000);
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[25535]]";
    return 0;
end;
