// PTO-TEST: {"id":"PTO-AVS-TILE-RIGHT-LAYOUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"fault","summary":"B is CUBE_N8","pass_condition":"a linear, a fractal and another cube layout give TileFault_MatrixLayout for B","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(b, TileDataType_S8, TileLayout_ColumnMajor, 3, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == b;

    TileAllocate(b, TileDataType_S8, TileLayout_ZN, 3, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == b;

    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_M16, 3, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == b;
    return 0;
end;
