// PTO-TEST: {"id":"PTO-AVS-TILE-CSCALE-FORMS-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-CSCALE-OPERAND-001"],"kind":"fault","summary":"CScale is only for accumulating TMATMUL forms with FP32 sums","pass_condition":"TMATMUL, TGEMV_ACC and an integer TMATMUL_ACC give TileFault_CScale","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, c_scale) = (1, 3, 5, 7, 8);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 1, 1);
    TileFill(c_scale, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    _TileCube.c_scale = TileUse(c_scale);

    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_CScale && _TileFault.tile == c_scale;
    TGEMV_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_CScale && _TileFault.tile == c_scale;

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_CScale && _TileFault.tile == c_scale;
    return 0;
end;
