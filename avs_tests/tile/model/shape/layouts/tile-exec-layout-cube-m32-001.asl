// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-CUBE-M32-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"CUBE_M32 puts 4-bit elements in cells of 32 x 8, in plain order","pass_condition":"elements of a tile of three cells are in the listed slots","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_U4X2, TileLayout_CUBE_M32, 32, 24);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 1;
    assert TileSlot(descriptor, 0, 4) == 4;
    assert TileSlot(descriptor, 1, 0) == 8;
    assert TileSlot(descriptor, 31, 7) == 255;
    assert TileSlot(descriptor, 0, 8) == 256;
    assert TileSlot(descriptor, 17, 13) == 397;
    assert TileSlot(descriptor, 31, 23) == 767;
    return 0;
end;
