// PTO-TEST: {"id":"AVS-XE-CONVERSIONS-001","source":"asl/xe/reorders.asl","requirements":["XE-CONVERSIONS-001"],"kind":"boundary","summary":"The conversions of a reorder","pass_condition":"extremes are exact, NaNs follow their rules, and narrowing rounds twice","related_sources":[]}

func main() => integer
begin
    let (fp16, bf16) = (NumFormat_FP16, NumFormat_BF16);

    Expect(XeConvert(0x8, NumFormat_S4, fp16) == 0xC800);
    Expect(XeConvert(0xF, NumFormat_U4, bf16) == 0x4170);
    Expect(XeConvert(0xFF, NumFormat_U8, bf16) == 0x437F);
    Expect(XeConvert(0x9, NumFormat_E2M1, fp16) == 0xB800);
    Expect(XeConvert(0x7E, NumFormat_E4M3, fp16) == 0x5F00);
    Expect(XeConvert(0xFF, NumFormat_E4M3, bf16) == 0x7FC0);
    Expect(XeConvert(0xFD, NumFormat_E5M2, fp16) == 0xFD00);
    Expect(XeConvert(0x7B, NumFormat_E5M2, bf16) == 0x4760);
    Expect(XeConvert(0xFC, NumFormat_E5M2, bf16) == 0xFF80);
    Expect(XeConvert(0x00, NumFormat_E8M0, NumFormat_FP32) == 0x00400000);
    Expect(XeConvert(0x7F800001, NumFormat_FP32, NumFormat_FP32) == 0x7F800001);

    // 1.125 + 2^-23 becomes 1.125 in FP16, which is then a tie.
    Expect(XeConvert(0x3F900001, NumFormat_FP32, NumFormat_E5M2) == 0x3C);
    Expect(XeConvert(0x44000000, NumFormat_FP32, NumFormat_E4M3) == 0x7F);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
