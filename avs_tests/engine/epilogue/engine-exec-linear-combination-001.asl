// PTO-TEST: {"id":"AVS-ENGINE-LINEAR-COMBINATION-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-EPILOGUE-001"],"kind":"execution","summary":"Alpha, beta and each kind of bias","pass_condition":"a 2 x 3 tile is 2 * sums - 3 * C plus the bias of its row or column","related_sources":[]}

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
    var epilogue = Plain(NumFormat_S8, NumFormat_FP32, NumFormat_U8);
    epilogue.alpha = 0x40000000;
    epilogue.beta = 0xC0400000;
    let (sums, c) = (0x60_50_40_30_20_10, 0x06_05_04_03_02_01);
    let biases = 0x40800000_40000000_3F800000;      // 1, 2 and 4.

    Expect(EngineFinish(epilogue, 2, 3, sums, c, biases) == 0xAE_91_74_57_3A_1D);
    epilogue.bias = EngineBias_PerRow;
    Expect(EngineFinish(epilogue, 2, 3, sums, c, biases) == 0xB0_93_76_58_3B_1E);
    epilogue.bias = EngineBias_PerColumn;
    Expect(EngineFinish(epilogue, 2, 3, sums, c, biases) == 0xB2_93_75_5B_3C_1E);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
