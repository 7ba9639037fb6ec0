// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-ROW-MAJOR-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-LINEAR-001"],"kind":"execution","summary":"RowMajor stores one row after another","pass_condition":"in a 3 x 5 tile a step right moves 1 slot and a step down 5","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S32, TileLayout_RowMajor, 3, 5);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 1;
    assert TileSlot(descriptor, 1, 0) == 5;
    assert TileSlot(descriptor, 1, 3) == 8;
    assert TileSlot(descriptor, 2, 4) == 14;
    return 0;
end;
