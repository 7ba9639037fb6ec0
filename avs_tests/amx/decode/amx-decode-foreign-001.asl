// PTO-TEST: {"id":"AVS-AMX-FOREIGN-001","source":"asl/amx/decode.asl","requirements":["AMX-EXECUTE-001"],"kind":"decode-negative","summary":"Code that is not one AMX instruction","pass_condition":"other opcodes, other prefixes and wrong lengths are not modelled, and 16 bytes raise #GP","related_sources":[]}

func FaultOf(code: integer) => AmxFault
begin
    AmxExecute(code);
    return _AmxFault;
end;

func main() => integer
begin
    Expect(FaultOf(0) == AmxFault_NotModelled);
    Expect(FaultOf(0x2E) == AmxFault_NotModelled);
    Expect(FaultOf(0xC5_E2_78_49_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0xC4_E1_78_49_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0xC4_E2_78_4A_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0x3F_C4_E2_78_49_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0x50_C4_E2_78_49_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0x67_C4_E2_78_49_C0) == AmxFault_NotModelled);
    Expect(FaultOf(0xC4_E2_78_49) == AmxFault_NotModelled);
    Expect(FaultOf(0xC4_E2_78_49_40) == AmxFault_NotModelled);
    Expect(FaultOf(0xC4_E2_78_49_C0_90) == AmxFault_NotModelled);
    Expect(FaultOf(0x2E2E2E2E2E_2E2E2E2E2E_C4_E2_78_49_C0) == AmxFault_None);
    Expect(FaultOf(0x2E_2E2E2E2E2E_2E2E2E2E2E_C4_E2_78_49_C0) == AmxFault_GP);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
