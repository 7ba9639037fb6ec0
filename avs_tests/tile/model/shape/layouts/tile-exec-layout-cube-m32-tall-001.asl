// PTO-TEST: {"id":"PTO-AVS-TILE-LAYOUT-CUBE-M32-TALL-001","source":"asl/tile/model/shape/layouts.asl","requirements":["PTO-TILE-LAYOUT-CUBE-001"],"kind":"execution","summary":"A tall CUBE_M32 tile orders its cells by rows","pass_condition":"with two cells across, row 32 starts the third cell","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_E8M0, TileLayout_CUBE_M32, 33, 5);
    let descriptor = _Tiles[[x]].descriptor;
    assert TileSlot(descriptor, 31, 3) == 127;
    assert TileSlot(descriptor, 0, 4) == 128;
    assert TileSlot(descriptor, 32, 0) == 256;
    assert TileSlot(descriptor, 32, 4) == 384;
    return 0;
end;
