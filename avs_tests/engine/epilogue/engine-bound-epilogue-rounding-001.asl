// PTO-TEST: {"id":"AVS-ENGINE-EPILOGUE-ROUNDING-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-EPILOGUE-001"],"kind":"boundary","summary":"Where the epilogue rounds","pass_condition":"sums are rounded to the compute type, the multiply-add is fused, and C is not read if beta is zero","related_sources":[]}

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
    let odd = 2 ^ 24 + 1;
    var epilogue = Plain(NumFormat_S32, NumFormat_FP32, NumFormat_S32);
    epilogue.alpha = 0x40400000;
    Expect(EngineFinish(epilogue, 1, 1, odd, 0, 0) == 3 * 2 ^ 24);
    Expect(EngineFinish(Plain(NumFormat_S32, NumFormat_S32, NumFormat_S32), 1, 1, odd, 0, 0)
           == odd);

    epilogue = Plain(NumFormat_FP32, NumFormat_FP32, NumFormat_FP32);
    Expect(EngineFinish(epilogue, 1, 1, 0x80000000, 0x7FC00000, 0) == 0x80000000);

    // (1 + 2^-23)^2 - (1 + 2^-22) is 2^-46.
    epilogue.alpha = 0x3F800001;
    epilogue.bias = EngineBias_PerRow;
    Expect(EngineFinish(epilogue, 1, 1, 0x3F800001, 0, 0xBF800002) == 0x28800000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
