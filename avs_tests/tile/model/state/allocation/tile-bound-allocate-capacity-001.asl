// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-CAPACITY-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"boundary","summary":"A tile holds at most TILE_CAPACITY elements, padding included","pass_condition":"the last slot is usable, and a larger shape gives TileFault_Capacity","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 1, TILE_CAPACITY);
    TileWriteInteger(5, 0, TILE_CAPACITY - 1, 42);
    assert TileReadInteger(5, 0, TILE_CAPACITY - 1) == 42;

    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, TILE_CAPACITY + 1, 1);
    assert _TileFault.cause == TileFault_Capacity;
    assert _TileFault.tile == 5;

    // This region would fit, but its one row is padded to 16.
    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 1, (TILE_CAPACITY DIVRM 16) + 1);
    assert _TileFault.cause == TileFault_Capacity;
    assert _TileFault.tile == 5;
    return 0;
end;
