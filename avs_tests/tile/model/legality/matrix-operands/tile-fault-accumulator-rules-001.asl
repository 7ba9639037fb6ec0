// PTO-TEST: {"id":"PTO-AVS-TILE-ACCUMULATOR-RULES-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001","PTO-CUBE-OPERAND-LAYOUTS-001","PTO-CUBE-OPERAND-SHAPES-001","PTO-TILE-DEFINED-SOURCES-001"],"kind":"fault","summary":"C is defined and has the type, layout and valid region of D","pass_condition":"a wrong type, layout or shape and an undefined element each give their own fault","related_sources":["asl/tile/model/definedness/elements.asl","asl/tile/model/execution/cube.asl"]}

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

    TileAllocate(c, TileDataType_U32, TileLayout_CUBE_M16, 2, 4);
    TileFill(c, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M32, 2, 4);
    TileFill(c, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 4);
    TileFill(c, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 5);
    TileFill(c, 1);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == c;

    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);
    TileFill(c, 1);
    TileUndefine(c, 1, 3);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == c;
    return 0;
end;
