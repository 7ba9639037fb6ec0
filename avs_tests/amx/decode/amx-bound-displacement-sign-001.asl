// PTO-TEST: {"id":"AVS-AMX-DISPLACEMENT-SIGN-001","source":"asl/amx/decode.asl","requirements":["AMX-MEMORY-OPERANDS-001"],"kind":"boundary","summary":"Only bit 31 of a long displacement is its sign","pass_condition":"each single bit, and each complement of one, moves the address by its signed value","related_sources":[]}

func ExpectDisplacement(displacement: bits(32))
begin
    EngineWrite(0x400, 1, 0xFF);
    _AmxRegisters[[0]] = 0x400 - SInt(displacement);

    // STTILECFG [rax + displacement], which writes zeros in INIT.
    AmxExecute((0xC4_E2_79_49_80 << 32) + UInt(displacement[7:0, 15:8, 23:16, 31:24]));
    assert _AmxFault == AmxFault_None && EngineRead(0x400, 1) == 0;
end;

func main() => integer
begin
    for position = 0 to 31 do
        let single = (1 << position)[31:0];
        ExpectDisplacement(single);
        ExpectDisplacement(NOT single);
    end;
    return 0;
end;
