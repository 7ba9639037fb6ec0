// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-HIF8-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001","PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"boundary","summary":"HiF8 outputs break ties upward, and overflow above 32768","pass_condition":"18 gives 20, -22 gives -20, and 32769 infinity","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 4);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 4);
    TileWriteRow(c, 0, (18, -22, 32768, 32769));
    TileAllocate(d, TileDataType_HiF8, TileLayout_CUBE_M16, 1, 4);
    // 1
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0x3F800000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[20, -20, 32768, inf]]";
    return 0;
end;
