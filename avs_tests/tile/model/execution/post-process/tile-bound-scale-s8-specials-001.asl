// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-S8-SPECIALS-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"boundary","summary":"Infinities and NaNs take no offset","pass_condition":"they give -128, or with saturation the limits and zero","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);
    TileWriteValue(c, 0, 0, NumInfinity(FALSE));
    TileWriteValue(c, 0, 1, NumNaN());
    TileAllocate(d, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    // 1 and 5
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileWriteBits(words, 0, 0, 0xA03F800000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[-128, -128]]";
    _TileAttributes.saturate = TRUE;
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[127, 0]]";
    return 0;
end;
