// PTO-TEST: {"id":"AVS-AMX-ADDRESSES-001","source":"asl/amx/addresses.asl","requirements":["AMX-ADDRESSES-001"],"kind":"fault","summary":"Which addresses fault, and how","pass_condition":"absent pages and the end of memory raise #PF, and addresses that are not canonical #GP","related_sources":[]}

func FaultAt(address: integer) => AmxFault
begin
    STTILECFG(address);
    let fault = _AmxFault;
    LDTILECFG(address);
    assert _AmxFault == fault;
    return fault;
end;

func main() => integer
begin
    _AmxAbsentPages[2] = '1';

    Expect(FaultAt(0x2000 - 64) == AmxFault_None);
    Expect(FaultAt(0x2000 - 63) == AmxFault_PF);
    Expect(FaultAt(0x2FFF) == AmxFault_PF);
    Expect(FaultAt(0x3000) == AmxFault_None);
    Expect(FaultAt(0x10000 - 64) == AmxFault_None);
    Expect(FaultAt(0x10000 - 63) == AmxFault_PF);
    Expect(FaultAt(2 ^ 47 - 1) == AmxFault_PF);
    Expect(FaultAt(2 ^ 47) == AmxFault_GP);
    Expect(FaultAt(2 ^ 63) == AmxFault_GP);
    Expect(FaultAt(-(2 ^ 47) - 1) == AmxFault_GP);
    Expect(FaultAt(-(2 ^ 47)) == AmxFault_PF);
    Expect(FaultAt(2 ^ 64 + 3) == AmxFault_None);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
