// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-S8-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"execution","summary":"An S8 output is scaled, rounded, offset, and then wraps or saturates","pass_condition":"3 * 2 - 1 is 5, 5 * 0.5 + 1 is 3, and 140 is -116 or 127","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(c, 0, (3, 5, 70));
    TileAllocate(d, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    // 2 and -1, 0.5 and 1, 2 and 0
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileWriteBits(words, 0, 0, 0x3FE040000000);
    TileWriteBits(words, 0, 1, 0x203F000000);
    TileWriteBits(words, 0, 2, 0x40000000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[5, 3, -116]]";
    _TileAttributes.saturate = TRUE;
    _TileAttributes.rounding = TileRounding_RNA;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[5, 4, 127]]";
    return 0;
end;
