// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-SHARED-REFUSED-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-SHARED-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"atomicity","summary":"A refused Shared allocation leaves the tile Local","pass_condition":"an empty shape changes nothing","related_sources":[]}

func main() => integer
begin
    let s = 14;
    TileAllocate(s, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TileFill(s, 4);
    TileAllocateShared(s, TileDataType_FP16, 0, 5);
    assert _TileFault.cause == TileFault_EmptyShape;
    assert !_Tiles[[s]].shared;
    assert TileText(s) == "[[4]]";
    return 0;
end;
