// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-CUBE-N8-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"CUBE_N8 runs down the rows first, within a cell and between cells","pass_condition":"elements of a tile of 2 x 3 cells are in the listed slots","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_CUBE_N8, 32, 24);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 16;
    assert TileSlot(descriptor, 1, 0) == 1;
    assert TileSlot(descriptor, 15, 7) == 127;
    assert TileSlot(descriptor, 0, 8) == 256;
    assert TileSlot(descriptor, 16, 0) == 128;
    assert TileSlot(descriptor, 18, 13) == 466;
    assert TileSlot(descriptor, 31, 23) == 767;
    return 0;
end;
