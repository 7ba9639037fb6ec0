// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-COLUMN-MAJOR-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-LINEAR-001"],"kind":"execution","summary":"ColumnMajor stores one column after another","pass_condition":"in a 3 x 5 tile a step down moves 1 slot and a step right 3","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S32, TileLayout_ColumnMajor, 3, 5);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 3;
    assert TileSlot(descriptor, 1, 0) == 1;
    assert TileSlot(descriptor, 1, 3) == 10;
    assert TileSlot(descriptor, 2, 4) == 14;
    return 0;
end;
