// PTO-TEST: {"id":"PTO-AVS-TILE-MX-OPERAND-TYPES-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001"],"kind":"fault","summary":"TGEMV_MX takes neither FP32, integers nor HiF4X2","pass_condition":"each gives TileFault_MatrixInputType","related_sources":["asl/tile/model/execution/cube.asl"]}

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
    TGEMV_MX(d, a, 0, b, 0);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (a, b) = (1, 3);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(a, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    Check(TileFault_MatrixInputType, a);

    Prepare();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    Check(TileFault_MatrixInputType, a);

    Prepare();
    TileAllocate(b, TileDataType_HiF4X2, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    Check(TileFault_MatrixInputType, b);
    return 0;
end;
