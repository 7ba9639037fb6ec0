// PTO-TEST: {"id":"AVS-ENGINE-SILU-AND-GELU-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-ACTIVATION-001"],"kind":"execution","summary":"SiLU and GELU round at each step","pass_condition":"1, -2.5, 0.3 and -4 give what NumPy's float32 gives for the same steps","related_sources":[]}

// D = sums, until it is changed.
pure func Plain(sums: NumFormat, compute: NumFormat, output: NumFormat) => EngineEpilogue
begin
    return EngineEpilogue {
        sum_format = sums, compute_format = compute, output_format = output,
        alpha = if compute == NumFormat_FP32 then 0x3F800000 else 1, beta = 0,
        bias = EngineBias_None, activation = EngineActivation_None
    };
end;

func main() => integer
begin
    var epilogue = Plain(NumFormat_FP32, NumFormat_FP32, NumFormat_FP32);
    let sums = 0xC0800000_3E99999A_C0200000_3F800000;

    epilogue.activation = EngineActivation_SiLU;
    Expect(EngineFinish(epilogue, 1, 4, sums, 0, 0) == 0xBD9357D1_3E307800_BE42326B_3F3B26A8);
    epilogue.activation = EngineActivation_GELU;
    Expect(EngineFinish(epilogue, 1, 4, sums, 0, 0) == 0xB904E000_3E3DD288_BC7E5920_3F57625E);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
