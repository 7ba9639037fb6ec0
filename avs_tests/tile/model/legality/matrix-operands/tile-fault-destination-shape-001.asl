// PTO-TEST: {"id":"PTO-AVS-TILE-DESTINATION-SHAPE-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-SHAPES-001"],"kind":"fault","summary":"D is exactly M x N","pass_condition":"a row or column too few or too many gives TileFault_MatrixShape","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileSetValidRegion(d, 1, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == d;

    TileSetValidRegion(d, 3, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == d;

    TileSetValidRegion(d, 2, 3);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == d;

    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 5);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixShape;
    assert _TileFault.tile == d;
    return 0;
end;
