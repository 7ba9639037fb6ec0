// PTO-TEST: {"id":"PTO-AVS-TILE-DESTINATION-LAYOUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"fault","summary":"D has the layout of A","pass_condition":"RowMajor and the other cube layout give TileFault_MatrixLayout for D","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(d, TileDataType_S32, TileLayout_RowMajor, 2, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == d;

    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M32, 2, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == d;
    return 0;
end;
