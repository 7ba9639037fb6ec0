// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-CLAMPS-BEFORE-OFFSET-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"boundary","summary":"A scaled value is clamped to W + 1 bits before its offset","pass_condition":"1000 becomes 255 - 200, and -1000 becomes -256 + 200","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (1000, -1000));
    TileAllocate(d, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    // 1 and -200, 1 and 200
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 2);
    TileWriteBits(words, 0, 0, 0x27003F800000);
    TileWriteBits(words, 0, 1, 0x19003F800000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[55, -56]]";
    return 0;
end;
