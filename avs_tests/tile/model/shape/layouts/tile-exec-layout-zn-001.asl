// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-ZN-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-FRACTAL-001"],"kind":"execution","summary":"ZN orders fractals by rows and their elements by columns","pass_condition":"elements of a tile of 2 x 3 fractals are in the listed slots","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S32, TileLayout_ZN, 32, 24);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 16;
    assert TileSlot(descriptor, 1, 0) == 1;
    assert TileSlot(descriptor, 15, 7) == 127;
    assert TileSlot(descriptor, 0, 8) == 128;
    assert TileSlot(descriptor, 16, 0) == 384;
    assert TileSlot(descriptor, 18, 13) == 594;
    assert TileSlot(descriptor, 31, 23) == 767;
    return 0;
end;
