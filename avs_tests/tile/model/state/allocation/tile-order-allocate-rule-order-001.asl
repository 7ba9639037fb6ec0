// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-RULE-ORDER-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"ordering","summary":"Allocation checks its rules in the stated order","pass_condition":"a request that breaks several rules is refused for the earliest","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S64, TileLayout_CUBE_M16, 17, 0);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S64, TileLayout_CUBE_M16, 17, TILE_CAPACITY);
    assert _TileFault.cause == TileFault_CubeWidth;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S32, TileLayout_CUBE_M16, 17, TILE_CAPACITY);
    assert _TileFault.cause == TileFault_CubeRows;
    assert _TileFault.tile == 5;
    return 0;
end;
