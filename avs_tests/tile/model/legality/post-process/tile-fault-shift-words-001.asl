// PTO-TEST: {"id":"PTO-AVS-TILE-SHIFT-WORDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-PARAMETER-WORDS-001","PTO-CUBE-CONVERSION-TYPES-001"],"kind":"fault","summary":"A Shift word has only a distance, and Shift no activation","pass_condition":"bits 0, 31, 36 and 63 are refused","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d, words) = (1, 3, 7, 9);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S16, TileLayout_CUBE_M16, 1, 3);
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileFill(words, 0xF_0000_0000);
    _TileCube.conversion = TileConversion_Shift;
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
    let (d, words) = (7, 9);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileWriteBits(words, 0, 2, 1);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 2, 2^31);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 2, 2^36);
    Check(TileFault_Parameter, words);

    Prepare();
    TileWriteBits(words, 0, 2, 2^63);
    Check(TileFault_Parameter, words);

    Prepare();
    _TileCube.activation = TileActivation_ReLU;
    Check(TileFault_Conversion, d);
    return 0;
end;
