// PTO-TEST: {"id":"PTO-AVS-TILE-SLOPE-WORDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-PARAMETER-WORDS-001"],"kind":"fault","summary":"A slope is +0 or a positive normal FP19 in the low bits","pass_condition":"-0, a subnormal, infinity and bits 19 and 63 are refused","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d, slopes) = (1, 3, 7, 10);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 3);
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 3);
    TileWriteInteger(slopes, 0, 0, 0);
    TileWriteBits(slopes, 0, 1, 0x400);
    TileWriteBits(slopes, 0, 2, 0x3FBFF);
    _TileCube.activation = TileActivation_LeakyReLU;
    _TileCube.slope_words = slopes;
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
    let slopes = 10;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileWriteBits(slopes, 0, 0, 0x40000);
    Check(TileFault_Parameter, slopes);

    Prepare();
    TileWriteBits(slopes, 0, 1, 0x3FF);
    Check(TileFault_Parameter, slopes);

    Prepare();
    TileWriteBits(slopes, 0, 2, 0x3FC00);
    Check(TileFault_Parameter, slopes);

    Prepare();
    TileWriteBits(slopes, 0, 2, 0x400 + 2^19);
    Check(TileFault_Parameter, slopes);

    Prepare();
    TileWriteBits(slopes, 0, 2, 0x400 + 2^63);
    Check(TileFault_Parameter, slopes);

    Prepare();
    TileAllocate(slopes, TileDataType_U64, TileLayout_RowMajor, 1, 2);
    TileFill(slopes, 0);
    Check(TileFault_MatrixShape, slopes);
    return 0;
end;
