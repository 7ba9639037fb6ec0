// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-OF-A-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALE-OPERANDS-001"],"kind":"fault","summary":"The scales of a Local A are Local, E8M0, CUBE_M32, M x G and defined","pass_condition":"each broken rule names the scales","related_sources":["asl/tile/model/execution/cube.asl"]}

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
    let a_scales = 2;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileRelease(a_scales);
    Check(TileFault_Unallocated, a_scales);

    Prepare();
    TileAllocateShared(a_scales, TileDataType_E8M0, 3, 2);
    TileFill(a_scales, 1);
    Check(TileFault_Location, a_scales);

    Prepare();
    TileAllocate(a_scales, TileDataType_U8, TileLayout_CUBE_M32, 3, 2);
    TileFill(a_scales, 1);
    Check(TileFault_ScaleType, a_scales);

    Prepare();
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_RowMajor, 3, 2);
    TileFill(a_scales, 1);
    Check(TileFault_MatrixLayout, a_scales);

    Prepare();
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 3, 1);
    TileFill(a_scales, 1);
    Check(TileFault_MatrixShape, a_scales);

    Prepare();
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 2);
    TileFill(a_scales, 1);
    Check(TileFault_MatrixShape, a_scales);

    Prepare();
    TileUndefine(a_scales, 2, 1);
    Check(TileFault_Undefined, a_scales);
    return 0;
end;
