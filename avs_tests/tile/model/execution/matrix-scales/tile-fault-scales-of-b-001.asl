// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-OF-B-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALE-OPERANDS-001"],"kind":"fault","summary":"The scales of B follow its location and type","pass_condition":"a Local B has N x G, a Shared one G x N, and HiF4X2 has U32","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 3, 33);
    TileFill(a, 1);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 3, 2);
    TileFill(a_scales, 1);
    TileAllocate(b, TileDataType_E5M2, TileLayout_CUBE_N8, 33, 1);
    TileFill(b, 1);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 2);
    TileFill(b_scales, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 3, 1);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TMATMUL_MX(d, a, a_scales, b, b_scales);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (b, b_scales) = (3, 4);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 1);
    TileFill(b_scales, 1);
    Check(TileFault_MatrixShape, b_scales);

    Prepare();
    TileAllocateShared(b, TileDataType_E5M2, 33, 1);
    TileFill(b, 1);
    Check(TileFault_Location, b_scales);

    Prepare();
    TileAllocateShared(b, TileDataType_E5M2, 33, 1);
    TileFill(b, 1);
    TileAllocateShared(b_scales, TileDataType_E8M0, 1, 2);
    TileFill(b_scales, 1);
    Check(TileFault_MatrixShape, b_scales);

    Prepare();
    TileAllocate(b, TileDataType_HiF4X2, TileLayout_CUBE_N8, 33, 1);
    TileFill(b, 1);
    Check(TileFault_ScaleType, b_scales);

    Prepare();
    TileAllocate(b, TileDataType_HiF4X2, TileLayout_CUBE_N8, 33, 1);
    TileFill(b, 1);
    TileAllocate(b_scales, TileDataType_U32, TileLayout_CUBE_M32, 1, 2);
    TileFill(b_scales, 1);
    Check(TileFault_MatrixShape, b_scales);
    return 0;
end;
