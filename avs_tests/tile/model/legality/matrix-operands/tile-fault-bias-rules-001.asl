// PTO-TEST: {"id":"PTO-AVS-TILE-BIAS-RULES-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001","PTO-CUBE-OPERAND-LAYOUTS-001","PTO-CUBE-OPERAND-SHAPES-001","PTO-TILE-DEFINED-SOURCES-001"],"kind":"fault","summary":"The bias is one defined RowMajor row of N sums","pass_condition":"a wrong type, layout or shape and an undefined element each give their own fault","related_sources":["asl/tile/model/definedness/elements.asl","asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 4);
    TileFill(bias, 100);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(bias, TileDataType_U32, TileLayout_RowMajor, 1, 4);
    TileFill(bias, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == bias;

    TileAllocate(bias, TileDataType_S32, TileLayout_CUBE_M16, 1, 4);
    TileFill(bias, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == bias;

    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 2, 4);
    TileFill(bias, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == bias;

    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 3);
    TileFill(bias, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == bias;

    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 4);
    TileWriteRow(bias, 0, (1, 2, 3));
    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == bias;
    return 0;
end;
