// PTO-TEST: {"id":"PTO-AVS-TILE-LOCATION-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-LOCATION-001"],"kind":"fault","summary":"A tile must be in the location that its role needs","pass_condition":"the wrong one gives TileFault_Location, after allocation is checked","related_sources":[]}

func main() => integer
begin
    let (s, x, y) = (14, 15, 16);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TileAllocateShared(s, TileDataType_S8, 1, 1);
    TileRequireLocal(x);
    TileRequireShared(s);
    assert _TileFault.cause == TileFault_None;

    TileRequireLocal(s);
    assert _TileFault.cause == TileFault_Location && _TileFault.tile == s;
    TileClearFault();
    TileRequireShared(x);
    assert _TileFault.cause == TileFault_Location && _TileFault.tile == x;
    TileClearFault();
    TileRequireShared(y);
    assert _TileFault.cause == TileFault_Unallocated;
    return 0;
end;
