// PTO-TEST: {"id":"PTO-AVS-TILE-FAULT-INITIAL-001","source":"asl/tile/model/state/faults.asl","requirements":["PTO-TILE-FAULT-RECORD-001"],"kind":"state-transition","summary":"The model starts without a fault","pass_condition":"the record holds TileFault_None and tile 0","related_sources":[]}

func main() => integer
begin
    assert _TileFault.cause == TileFault_None;
    assert _TileFault.tile == 0;
    assert !TileFaulted();
    return 0;
end;
