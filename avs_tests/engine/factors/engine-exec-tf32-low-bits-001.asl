// PTO-TEST: {"id":"AVS-ENGINE-TF32-LOW-BITS-001","source":"asl/engine/factors.asl","requirements":["ENGINE-TF32-001"],"kind":"execution","summary":"The low 13 bits of a TF32 word are cleared","pass_condition":"TF32 words are truncated and FP32 words are not","related_sources":[]}

func main() => integer
begin
    var factor = EngineNewFactor(NumFormat_TF32, 16, 64);
    factor.codes[[0]][[0]] = 0x3F803FFF;
    factor.codes[[15]][[63]] = 0xBF801000;

    let settled = EngineSettleTF32(factor);
    factor.format = NumFormat_FP32;

    assert settled.format == NumFormat_FP32;
    assert settled.codes[[0]][[0]] == 0x3F802000 && settled.codes[[15]][[63]] == 0xBF800000;
    Expect(EngineSettleTF32(factor).codes[[0]][[0]] == 0x3F803FFF);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
