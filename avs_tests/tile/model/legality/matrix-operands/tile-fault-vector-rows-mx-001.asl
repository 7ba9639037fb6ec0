// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-ROWS-MX-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-VECTOR-001","PTO-CUBE-TGEMV-MX-001"],"kind":"fault","summary":"The TGEMV_MX forms need one row too","pass_condition":"each gives TileFault_NotVector","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 3, 5, 6, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 1);

    TGEMV_MX(d, a, 0, b, 0);
    assert _TileFault.cause == TileFault_NotVector;
    TGEMV_MX_BIAS(d, a, 0, b, 0, bias);
    assert _TileFault.cause == TileFault_NotVector;
    TGEMV_MX_ACC(d, c, a, 0, b, 0);
    assert _TileFault.cause == TileFault_NotVector;
    return 0;
end;
