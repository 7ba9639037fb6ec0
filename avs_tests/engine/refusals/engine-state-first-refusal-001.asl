// PTO-TEST: {"id":"AVS-ENGINE-FIRST-REFUSAL-001","source":"asl/engine/refusals.asl","requirements":["ENGINE-REFUSAL-001"],"kind":"state-transition","summary":"The first broken rule is the one recorded","pass_condition":"later rules do not replace it, and the next operation clears it","related_sources":[]}

func main() => integer
begin
    assert _EngineRefusal == EngineRefusal_None;
    EngineRequire(TRUE, EngineRefusal_Types);
    assert !EngineRefused();

    EngineRequire(FALSE, EngineRefusal_Shape);
    EngineRequire(FALSE, EngineRefusal_Address);
    assert EngineRefused() && _EngineRefusal == EngineRefusal_Shape;

    EngineBegin();
    assert _EngineRefusal == EngineRefusal_None;
    return 0;
end;
