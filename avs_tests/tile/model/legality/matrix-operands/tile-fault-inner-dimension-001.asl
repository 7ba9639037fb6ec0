// PTO-TEST: {"id":"PTO-AVS-TILE-INNER-DIMENSION-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-SHAPES-001"],"kind":"fault","summary":"A and B agree about K","pass_condition":"a row too few or too many in B gives TileFault_MatrixShape","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == b;

    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 4, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == b;
    return 0;
end;
