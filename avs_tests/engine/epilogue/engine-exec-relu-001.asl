// PTO-TEST: {"id":"AVS-ENGINE-RELU-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-ACTIVATION-001"],"kind":"execution","summary":"ReLU clears what is below zero","pass_condition":"-1 becomes +0, while 2, -0 and NaN stay","related_sources":[]}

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
    epilogue.activation = EngineActivation_ReLU;

    Expect(EngineFinish(epilogue, 1, 4, 0x7FC00000_80000000_40000000_BF800000, 0, 0)
           == 0x7FC00000_80000000_40000000_00000000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
