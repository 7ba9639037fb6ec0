// PTO-TEST: {"id":"PTO-AVS-TILE-FAULT-FIRST-RULE-001","source":"asl/tile/model/state/faults.asl","requirements":["PTO-TILE-FAULT-RECORD-001"],"kind":"ordering","summary":"The first broken rule is the one recorded","pass_condition":"a rule that holds records nothing, and a second broken rule does not replace the first","related_sources":[]}

func main() => integer
begin
    TileRequire(TRUE, TileFault_Capacity, 3);
    assert !TileFaulted();

    TileRequire(FALSE, TileFault_Position, 5);
    TileRequire(FALSE, TileFault_Undefined, 7);
    TileRequire(TRUE, TileFault_Capacity, 9);
    assert TileFaulted();
    assert _TileFault.cause == TileFault_Position;
    assert _TileFault.tile == 5;
    return 0;
end;
