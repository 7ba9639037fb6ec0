// PTO-TEST: {"id":"AVS-PPU-TYPES-001","source":"asl/ppu/generations.asl","requirements":["PPU-TYPES-001"],"kind":"execution","summary":"The types of each generation","pass_condition":"1.5 has every triple of 1.0, and FP32, FP8, FP4 and 16-bit sums besides","related_sources":[]}

// 0 for neither, 1 for PPU 1.5 alone, and 2 for both.
pure func Generations(a: NumFormat, b: NumFormat, sum: NumFormat) => integer
begin
    let older = PpuTakes(PpuGeneration_1_0, a, b, sum);
    let newer = PpuTakes(PpuGeneration_1_5, a, b, sum);
    assert newer || !older;
    return if older then 2 else if newer then 1 else 0;
end;

func main() => integer
begin
    let (fp32, tf32, fp16, bf16) = (NumFormat_FP32, NumFormat_TF32, NumFormat_FP16, NumFormat_BF16);
    let (e4m3, e5m2, e2m1) = (NumFormat_E4M3, NumFormat_E5M2, NumFormat_E2M1);
    let (s8, u8, s4, s32) = (NumFormat_S8, NumFormat_U8, NumFormat_S4, NumFormat_S32);

    assert _PpuGeneration == PpuGeneration_1_5;
    assert Generations(fp16, fp16, fp32) == 2 && Generations(bf16, bf16, fp32) == 2;
    assert Generations(tf32, tf32, fp32) == 2;
    assert Generations(s8, u8, s32) == 2 && Generations(u8, s8, s32) == 2;
    assert Generations(fp16, fp16, fp16) == 1 && Generations(bf16, bf16, bf16) == 1;
    assert Generations(fp32, fp32, fp32) == 1 && Generations(e2m1, e2m1, fp32) == 1;
    assert Generations(e4m3, e5m2, fp32) == 1 && Generations(e5m2, e4m3, fp16) == 1;
    assert Generations(fp16, bf16, fp32) == 0 && Generations(fp16, fp16, bf16) == 0;
    assert Generations(tf32, fp32, fp32) == 0 && Generations(tf32, tf32, fp16) == 0;
    assert Generations(s8, s4, s32) == 0 && Generations(s4, s4, s32) == 0;
    assert Generations(u8, u8, fp32) == 0 && Generations(e2m1, e2m1, fp16) == 0;
    assert Generations(e2m1, e4m3, fp32) == 0 && Generations(e4m3, e2m1, fp32) == 0;
    assert Generations(e4m3, e4m3, bf16) == 0;
    return 0;
end;
