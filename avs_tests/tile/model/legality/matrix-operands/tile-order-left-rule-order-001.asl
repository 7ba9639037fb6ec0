// PTO-TEST: {"id":"PTO-AVS-TILE-LEFT-RULE-ORDER-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-CHECK-ORDER-001"],"kind":"ordering","summary":"A is checked for type, layout and definedness, in that order","pass_condition":"mending one rule at a time reveals the next","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(a, TileDataType_S32, TileLayout_RowMajor, 2, 3);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixInputType;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_RowMajor, 2, 3);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixLayout;
    assert _TileFault.tile == a;

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == a;

    TileFill(a, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
