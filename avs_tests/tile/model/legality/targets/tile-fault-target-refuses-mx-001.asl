// PTO-TEST: {"id":"PTO-AVS-TILE-TARGET-REFUSES-MX-001","source":"asl/tile/model/legality/targets.asl","requirements":["PTO-TILE-TARGETS-001"],"kind":"fault","summary":"A3 refuses an MX form before it looks at the operands","pass_condition":"TileFault_Target names D, and the same product runs without MX or on A5","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 2);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 3);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    assert _TileTarget == TileTarget_A5;

    _TileTarget = TileTarget_A3;
    TMATMUL_MX(d, a, 0, b, 0);
    assert _TileFault.cause == TileFault_Target && _TileFault.tile == d;
    TGEMV_MX(d, 60, 61, 62, 63);
    assert _TileFault.cause == TileFault_Target;
    assert TileText(d) == "[[?]]";
    TMATMUL(d, a, b);
    assert TileText(d) == "[[6]]";

    _TileTarget = TileTarget_A5;
    TMATMUL_MX(d, a, 0, b, 0);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
