// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-CUBE-ROWS-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"boundary","summary":"Only CUBE_M16 is limited to one cell's height","pass_condition":"17 rows give TileFault_CubeRows in CUBE_M16, and 33 are accepted in the other cube layouts","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 16, 1);
    assert _TileFault.cause == TileFault_None;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 17, 1);
    assert _TileFault.cause == TileFault_CubeRows;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M32, 33, 1);
    assert _TileFault.cause == TileFault_None;
    assert _Tiles[[5]].descriptor.rows == 64;

    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_N8, 33, 1);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
