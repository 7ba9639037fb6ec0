// PTO-TEST: {"id":"PTO-AVS-TILE-REGION-LIMITS-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-VALID-REGION-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"boundary","summary":"The valid region is at least 1 x 1 and at most the shape","pass_condition":"both extremes are accepted; anything beyond gives TileFault_ValidRegion and changes nothing","related_sources":["asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 2, 3);

    TileSetValidRegion(5, 2, 3);
    assert _TileFault.cause == TileFault_None;

    TileSetValidRegion(5, 1, 1);
    assert _TileFault.cause == TileFault_None;

    TileSetValidRegion(5, 0, 3);
    assert _TileFault.cause == TileFault_ValidRegion;
    assert _TileFault.tile == 5;

    TileSetValidRegion(5, 2, 0);
    assert _TileFault.cause == TileFault_ValidRegion;
    assert _TileFault.tile == 5;

    TileSetValidRegion(5, 3, 3);
    assert _TileFault.cause == TileFault_ValidRegion;
    assert _TileFault.tile == 5;

    TileSetValidRegion(5, 2, 4);
    assert _TileFault.cause == TileFault_ValidRegion;
    assert _TileFault.tile == 5;

    assert TileText(5) == "[[?]]";
    return 0;
end;
