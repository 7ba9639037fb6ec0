// PTO-TEST: {"id":"PTO-AVS-TILE-LEFT-LAYOUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"fault","summary":"A is CUBE_M16 or CUBE_M32","pass_condition":"each of the other five layouts gives TileFault_MatrixLayout for A","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(a, TileDataType_S8, TileLayout_RowMajor, 2, 3);
    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_ColumnMajor, 2, 3);
    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_ZN, 2, 3);
    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_NZ, 2, 3);
    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_N8, 2, 3);
    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;
    return 0;
end;
