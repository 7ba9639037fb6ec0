// PTO-TEST: {"id":"PTO-AVS-TILE-ACCUMULATOR-RULE-ORDER-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-CHECK-ORDER-001"],"kind":"ordering","summary":"C is checked for type, layout, shape and definedness, in that order","pass_condition":"mending one rule at a time reveals the next","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);
    TileFill(c, 10);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(c, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == c;

    TileFill(c, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
