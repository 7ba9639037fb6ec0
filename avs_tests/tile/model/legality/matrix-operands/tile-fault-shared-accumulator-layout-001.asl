// PTO-TEST: {"id":"PTO-AVS-TILE-SHARED-ACCUMULATOR-LAYOUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"fault","summary":"With a Shared A, an _ACC form may keep a short C in CUBE_M32","pass_condition":"C and D must still agree, and be in a cube layout","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TileResetAttributes();
    TileAllocateShared(a, TileDataType_FP16, 16, 1);
    TileFill(a, 1);
    TileAllocateShared(b, TileDataType_FP16, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 16, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 16, 1);
    TileFill(c, 1);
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
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M32, 16, 1);
    TileFill(c, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M32, 16, 1);
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M32, 16, 1);
    Check(TileFault_MatrixLayout, c);

    Prepare();
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 16, 1);
    Check(TileFault_MatrixLayout, d);
    return 0;
end;
