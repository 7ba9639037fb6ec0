// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-CUBE-WIDTH-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"fault","summary":"Cube layouts refuse 64-bit elements","pass_condition":"all three give TileFault_CubeWidth, while 32 bits and other layouts are accepted","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S64, TileLayout_CUBE_M16, 1, 1);
    assert _TileFault.cause == TileFault_CubeWidth;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_U64, TileLayout_CUBE_M32, 1, 1);
    assert _TileFault.cause == TileFault_CubeWidth;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S64, TileLayout_CUBE_N8, 1, 1);
    assert _TileFault.cause == TileFault_CubeWidth;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S32, TileLayout_CUBE_N8, 1, 1);
    assert _TileFault.cause == TileFault_None;

    TileAllocate(5, TileDataType_S64, TileLayout_ZN, 1, 1);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
