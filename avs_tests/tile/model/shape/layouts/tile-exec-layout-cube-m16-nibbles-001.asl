// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-CUBE-M16-NIBBLES-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"A 4-bit CUBE_M16 cell exchanges its two middle groups of columns","pass_condition":"columns 8-11 come before columns 4-7, in every row and cell","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S4X2, TileLayout_CUBE_M16, 16, 32);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 1) == 1;
    assert TileSlot(descriptor, 0, 2) == 2;
    assert TileSlot(descriptor, 0, 3) == 3;
    assert TileSlot(descriptor, 0, 8) == 4;
    assert TileSlot(descriptor, 0, 11) == 7;
    assert TileSlot(descriptor, 0, 4) == 8;
    assert TileSlot(descriptor, 0, 7) == 11;
    assert TileSlot(descriptor, 0, 12) == 12;
    assert TileSlot(descriptor, 0, 15) == 15;
    assert TileSlot(descriptor, 1, 4) == 24;
    assert TileSlot(descriptor, 2, 25) == 293;
    return 0;
end;
