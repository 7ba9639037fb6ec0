// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-PER-COLUMN-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001","PTO-CUBE-PARAMETER-WORDS-001"],"kind":"execution","summary":"Scale has a factor for each column","pass_condition":"the columns are multiplied by 0.5, 3 and 1 + 2^-10","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, words) = (1, 3, 5, 7, 9);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(c, 0, (3, 3, 1024));
    TileWriteRow(c, 1, (-8, 5, 2048));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 3);
    // 0.5, 3 and 1 + 2^-10
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileWriteBits(words, 0, 0, 0x3F000000);
    TileWriteBits(words, 0, 1, 0x40400000);
    TileWriteBits(words, 0, 2, 0x3F802000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[1.5, 9, 1025], [-4, 15, 2050]]";
    return 0;
end;
