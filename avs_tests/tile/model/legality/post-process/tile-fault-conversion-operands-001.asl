// PTO-TEST: {"id":"PTO-AVS-TILE-CONVERSION-OPERANDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-CONVERSION-TYPES-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"fault","summary":"A conversion changes the type of D only","pass_condition":"a wrong D gives TileFault_Conversion, and C keeps the type of the sum","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    _TileCube.conversion = TileConversion_Cast;
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (c, d) = (5, 7);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    Check(TileFault_Conversion, d);

    Prepare();
    TileAllocate(c, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
    Check(TileFault_MatrixSumType, c);
    return 0;
end;
