// PTO-TEST: {"id":"AVS-ENGINE-BYTE-ORDER-001","source":"asl/engine/memory.asl","requirements":["ENGINE-MEMORY-001"],"kind":"execution","summary":"Memory is little-endian","pass_condition":"a run of bytes reads back, low byte first, and its neighbours stay zero","related_sources":[]}

func main() => integer
begin
    EngineWrite(65532, 3, 0xFF_C3_B2_A1);

    assert EngineRead(65531, 5) == 0x00_C3_B2_A1_00;
    assert _EngineMemory[[65532]] == '10100001';
    assert EngineRead(0, 0) == 0;
    return 0;
end;
