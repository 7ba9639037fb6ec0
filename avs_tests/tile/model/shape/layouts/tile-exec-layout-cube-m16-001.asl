// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-CUBE-M16-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"CUBE_M16 puts 8-bit elements in cells of 16 x 8","pass_condition":"elements of a tile of three cells are in the listed slots","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_CUBE_M16, 16, 24);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 1;
    assert TileSlot(descriptor, 0, 4) == 4;
    assert TileSlot(descriptor, 1, 0) == 8;
    assert TileSlot(descriptor, 15, 7) == 127;
    assert TileSlot(descriptor, 0, 8) == 128;
    assert TileSlot(descriptor, 2, 13) == 149;
    assert TileSlot(descriptor, 15, 23) == 383;
    return 0;
end;
