// PTO-TEST: {"id":"PTO-AVS-TILE-FLOATING-OPERAND-TYPES-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001"],"kind":"fault","summary":"Floating factors need each other and an FP32 D","pass_condition":"FP64, HiF4X2 without MX, an integer B and an FP16 D are refused","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d) = (1, 3, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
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
    let (a, b, d) = (1, 3, 7);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(a, TileDataType_FP64, 1, 1);
    TileFill(a, 1);
    Check(TileFault_MatrixInputType, a);

    Prepare();
    TileAllocate(b, TileDataType_HiF4X2, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    Check(TileFault_MatrixInputType, b);

    Prepare();
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    Check(TileFault_MatrixTypeMix, b);

    Prepare();
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    Check(TileFault_MatrixSumType, d);
    return 0;
end;
