// PTO-TEST: {"id":"PTO-AVS-TILE-CSCALE-OPERAND-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-CSCALE-OPERAND-001"],"kind":"fault","summary":"CScale is Local, U8, CUBE_M32, M x 1 and defined","pass_condition":"each broken rule names it","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, c, d, c_scale) = (1, 3, 5, 7, 8);
    TileResetAttributes();
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 1);
    TileFill(c, 1);
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 2, 1);
    TileFill(c_scale, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 1);
    _TileCube.c_scale = TileUse(c_scale);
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
    let (d, c_scale) = (7, 8);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(c_scale, TileDataType_U8, 2, 1);
    TileFill(c_scale, 1);
    Check(TileFault_Location, c_scale);

    Prepare();
    TileAllocate(c_scale, TileDataType_S8, TileLayout_CUBE_M32, 2, 1);
    TileFill(c_scale, 1);
    Check(TileFault_CScale, c_scale);

    Prepare();
    _TileCube.c_scale = TileUse(d);
    Check(TileFault_CScale, d);

    Prepare();
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M16, 2, 1);
    TileFill(c_scale, 1);
    Check(TileFault_MatrixLayout, c_scale);

    Prepare();
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 1, 1);
    TileFill(c_scale, 1);
    Check(TileFault_MatrixShape, c_scale);

    Prepare();
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 2, 2);
    TileFill(c_scale, 1);
    Check(TileFault_MatrixShape, c_scale);

    Prepare();
    TileUndefine(c_scale, 1, 0);
    Check(TileFault_Undefined, c_scale);
    return 0;
end;
