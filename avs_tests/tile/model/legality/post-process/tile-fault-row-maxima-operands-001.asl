// PTO-TEST: {"id":"PTO-AVS-TILE-ROW-MAXIMA-OPERANDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-MAXIMA-OPERANDS-001"],"kind":"fault","summary":"Row maxima are RowMajor M x 1 sums, and earlier ones need them","pass_condition":"each broken rule names its tile","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d, earlier, row_max) = (1, 3, 7, 11, 12);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 17);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 17);
    TileAllocate(row_max, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileAllocate(earlier, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileFill(earlier, 1);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.earlier_row_maxima = TileUse(earlier);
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
    let (earlier, row_max) = (11, 12);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    Check(TileFault_MatrixSumType, row_max);

    Prepare();
    TileAllocate(row_max, TileDataType_S32, TileLayout_CUBE_M16, 2, 1);
    Check(TileFault_MatrixLayout, row_max);

    Prepare();
    TileAllocate(row_max, TileDataType_S32, TileLayout_RowMajor, 2, 2);
    Check(TileFault_MatrixShape, row_max);

    Prepare();
    TileAllocate(earlier, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    TileFill(earlier, 1);
    Check(TileFault_MatrixShape, earlier);

    Prepare();
    TileUndefine(earlier, 1, 0);
    Check(TileFault_Undefined, earlier);

    Prepare();
    _TileCube.row_maxima.present = FALSE;
    Check(TileFault_Maxima, earlier);
    return 0;
end;
