// PTO-TEST: {"id":"PTO-AVS-TILE-OPERAND-ORDER-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-CHECK-ORDER-001","PTO-TILE-ALLOCATED-OPERANDS-001"],"kind":"ordering","summary":"Operands are checked in the order A, B, D, then C or the bias","pass_condition":"as tiles are allocated one by one, TileFault_Unallocated moves to the next","related_sources":["asl/tile/model/execution/cube.asl","asl/tile/model/state/allocation.asl"]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 2, 3, 4, 5);

    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == b;

    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == d;

    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == d;

    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == c;

    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == bias;
    return 0;
end;
