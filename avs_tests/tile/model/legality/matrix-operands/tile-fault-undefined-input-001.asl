// PTO-TEST: {"id":"PTO-AVS-TILE-UNDEFINED-INPUT-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-TILE-DEFINED-SOURCES-001"],"kind":"fault","summary":"An undefined element of A or B is refused","pass_condition":"the fault is TileFault_Undefined and names the tile","related_sources":["asl/tile/model/definedness/elements.asl","asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileUndefine(b, 2, 0);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;

    TileFill(b, 1);
    TileUndefine(a, 1, 2);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == a;
    return 0;
end;
