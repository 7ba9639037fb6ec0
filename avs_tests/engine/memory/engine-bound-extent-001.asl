// PTO-TEST: {"id":"AVS-ENGINE-EXTENT-001","source":"asl/engine/memory.asl","requirements":["ENGINE-MEMORY-001"],"kind":"boundary","summary":"Memory is 65,536 bytes from address 0","pass_condition":"only runs within it are in memory","related_sources":[]}

func main() => integer
begin
    assert EngineInMemory(0, 65536);
    assert EngineInMemory(65535, 1);
    assert !EngineInMemory(65535, 2);
    assert !EngineInMemory(-1, 1);
    return 0;
end;
