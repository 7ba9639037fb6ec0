// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-FOLLOWS-SHAPE-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-LINEAR-001"],"kind":"execution","summary":"The shape, not the valid region, sets the distance between rows or columns","pass_condition":"element (1, 1) of a 4 x 6 tile stays in its slot when the valid region shrinks to 2 x 2","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 4, 6);
    TileSetValidRegion(0, 2, 2);
    assert TileSlot(_Tiles[[0]].descriptor, 1, 1) == 7;

    TileAllocate(0, TileDataType_S8, TileLayout_ColumnMajor, 4, 6);
    TileSetValidRegion(0, 2, 2);
    assert TileSlot(_Tiles[[0]].descriptor, 1, 1) == 5;
    return 0;
end;
