// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-EMPTY-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001"],"kind":"fault","summary":"A tile needs at least one row and one column","pass_condition":"zero and negative sizes give TileFault_EmptyShape, and 1 x 1 is accepted","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 0, 1);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 1, 0);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, -2, -2);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    assert _TileFault.cause == TileFault_None;
    return 0;
end;
