// PTO-TEST: {"id":"AVS-ENGINE-OUTPUT-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-OUTPUT-001"],"kind":"boundary","summary":"The conversion to D","pass_condition":"integers round to even and saturate, a NaN gives 0, and FP16 overflows to infinity","related_sources":[]}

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
    // 2.5, 65536, -65536 and NaN.
    let sums = 0x7FC00000_C7800000_47800000_40200000;

    Expect(EngineFinish(Plain(NumFormat_FP32, NumFormat_FP32, NumFormat_S8), 2, 2, sums, 0, 0)
           == 0x00_80_7F_02);
    Expect(EngineFinish(Plain(NumFormat_FP32, NumFormat_FP32, NumFormat_FP16), 2, 2, sums, 0, 0)
           == 0x7E00_FC00_7C00_4100);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
