// PTO-TEST: {"id":"PTO-AVS-TILE-PARAMETER-TILE-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-PARAMETER-WORDS-001"],"kind":"fault","summary":"Words are a Local, RowMajor, defined U64 tile of 1 or N columns","pass_condition":"each broken rule names it","related_sources":["asl/tile/model/execution/cube.asl"]}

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
    TileFill(words, 0);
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
    let words = 9;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 1);
    TileFill(words, 0);
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(words, TileDataType_U64, 1, 3);
    TileFill(words, 0);
    Check(TileFault_Location, words);

    Prepare();
    TileAllocate(words, TileDataType_S64, TileLayout_RowMajor, 1, 3);
    TileFill(words, 0);
    Check(TileFault_Parameter, words);

    Prepare();
    TileAllocate(words, TileDataType_U64, TileLayout_ColumnMajor, 1, 3);
    TileFill(words, 0);
    Check(TileFault_MatrixLayout, words);

    Prepare();
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 1, 2);
    TileFill(words, 0);
    Check(TileFault_MatrixShape, words);

    Prepare();
    TileAllocate(words, TileDataType_U64, TileLayout_RowMajor, 2, 3);
    TileFill(words, 0);
    Check(TileFault_MatrixShape, words);

    Prepare();
    TileUndefine(words, 0, 1);
    Check(TileFault_Undefined, words);
    return 0;
end;
