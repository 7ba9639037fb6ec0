// PTO-TEST: {"id":"PTO-AVS-TILE-UNALLOCATED-OPERAND-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATED-OPERANDS-001"],"kind":"fault","summary":"Operations on an unallocated tile are refused","pass_condition":"each gives TileFault_Unallocated and names that tile","related_sources":[]}

func main() => integer
begin
    TileSetValidRegion(1, 1, 1);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 1;

    TileRelease(2);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 2;

    TileWriteInteger(3, 0, 0, 1);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 3;

    TileUndefine(4, 0, 0);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 4;

    TileFill(5, 1);
    assert _TileFault.cause == TileFault_Unallocated;
    assert _TileFault.tile == 5;
    return 0;
end;
