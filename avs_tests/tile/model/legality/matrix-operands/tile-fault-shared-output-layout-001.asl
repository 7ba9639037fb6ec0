// PTO-TEST: {"id":"PTO-AVS-TILE-SHARED-OUTPUT-LAYOUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"fault","summary":"With a Shared A, M chooses the layout of D","pass_condition":"16 rows need CUBE_M16, and 17 CUBE_M32","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d) = (1, 3, 7);
    TileResetAttributes();
    TileAllocateShared(a, TileDataType_FP16, 16, 1);
    TileFill(a, 1);
    TileAllocateShared(b, TileDataType_FP16, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 16, 1);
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
    let (a, d) = (1, 7);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M32, 16, 1);
    Check(TileFault_MatrixLayout, d);

    Prepare();
    TileAllocateShared(a, TileDataType_FP16, 17, 1);
    TileFill(a, 1);
    Check(TileFault_MatrixLayout, d);

    Prepare();
    TileAllocateShared(a, TileDataType_FP16, 17, 1);
    TileFill(a, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M32, 17, 1);
    Check(TileFault_None, 0);
    return 0;
end;
