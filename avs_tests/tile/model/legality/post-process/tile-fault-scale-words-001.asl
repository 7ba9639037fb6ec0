// PTO-TEST: {"id":"PTO-AVS-TILE-SCALE-WORDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-PARAMETER-WORDS-001"],"kind":"fault","summary":"A scale is a positive normal FP19","pass_condition":"the least and greatest are accepted; zero, subnormals, infinity and negatives are not","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d, words) = (1, 3, 7, 9);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 3);
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileFill(words, 0x3F80_0000);
    _TileCube.conversion = TileConversion_Scale;
    _TileCube.conversion_words = words;
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (a, b, d) = (1, 3, 7);
    TMATMUL(d, a, b);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let words = 9;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileWriteBits(words, 0, 2, 0x0080_0000);
    TileWriteBits(words, 0, 1, 0x7F7F_E000);
    Check(TileFault_None, 0);

    Prepare();
    TileWriteBits(words, 0, 0, 0);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 1, 0x007F_E000);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 2, 0x7F80_0000);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 2, 0xBF80_0000);
    Check(TileFault_Parameter, words);
    return 0;
end;
