// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-REFUSED-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-LIMITS-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"atomicity","summary":"A refused allocation keeps the old tile","pass_condition":"type and contents survive both an early and a late refusal","related_sources":["asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileWriteRow(5, 0, (1, 2));

    TileAllocate(5, TileDataType_U8, TileLayout_RowMajor, 0, 1);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert _TileFault.tile == 5;

    TileAllocate(5, TileDataType_U8, TileLayout_RowMajor, 2, TILE_CAPACITY);
    assert _TileFault.cause == TileFault_Capacity;
    assert _TileFault.tile == 5;

    assert _Tiles[[5]].descriptor.data_type == TileDataType_S8;
    assert TileText(5) == "[[1, 2]]";
    return 0;
end;
