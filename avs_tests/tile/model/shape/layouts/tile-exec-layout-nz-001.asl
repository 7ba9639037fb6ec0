// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-NZ-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-FRACTAL-001"],"kind":"execution","summary":"NZ orders fractals by columns and their elements by rows","pass_condition":"elements of a tile of 2 x 3 fractals are in the listed slots","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S32, TileLayout_NZ, 32, 24);
    let descriptor = _Tiles[[0]].descriptor;

    assert TileSlot(descriptor, 0, 0) == 0;
    assert TileSlot(descriptor, 0, 1) == 1;
    assert TileSlot(descriptor, 1, 0) == 8;
    assert TileSlot(descriptor, 15, 7) == 127;
    assert TileSlot(descriptor, 0, 8) == 256;
    assert TileSlot(descriptor, 16, 0) == 128;
    assert TileSlot(descriptor, 18, 13) == 405;
    assert TileSlot(descriptor, 31, 23) == 767;
    return 0;
end;
