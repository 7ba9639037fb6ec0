// PTO-TEST: {"id":"PTO-AVS-TILE-SHIFT-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-SHIFT-OUTPUT-001"],"kind":"execution","summary":"Shift rounds down and clamps, whatever the attributes","pass_condition":"distances of 1, 4 and 16 apply to their own columns","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(c, 0, (7, -17, 196608));
    TileWriteRow(c, 1, (70000, -600000, -1));
    TileAllocate(d, TileDataType_S16, TileLayout_CUBE_M16, 2, 3);
    // 1, 4 and 16
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileWriteInteger(words, 0, 0, 0);
    TileWriteBits(words, 0, 1, 0x3_0000_0000);
    TileWriteBits(words, 0, 2, 0xF_0000_0000);
    _TileCube.conversion = TileConversion_Shift;
    _TileCube.conversion_words = words;
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[3, -2, 3], [32767, -32768, -1]]";
    return 0;
end;
