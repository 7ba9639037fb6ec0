// PTO-TEST: {"id":"NUM-AVS-UNUSED-BITS-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001"],"kind":"boundary","summary":"Decoding ignores the bits that a format does not use","pass_condition":"ones above and below the fields change nothing","related_sources":[]}

func main() => integer
begin
    assert NumText(NumDecode(0x3FC0_1FFF, NumFormat_TF32)) == "1.5";
    assert NumText(NumDecode(0x3FC0_0FFF, NumFormat_HF32)) == "1.5";
    assert NumText(NumDecode(0x7F80_0001, NumFormat_TF32)) == "inf";
    assert NumText(NumDecode(0xFFFF_3E00, NumFormat_FP16)) == "1.5";
    assert NumText(NumDecode(0x1_BE00, NumFormat_FP16)) == "-1.5";
    assert NumText(NumDecode(0xDF, NumFormat_E3M2)) == "28";
    assert NumText(NumDecode(0xF3, NumFormat_E2M1)) == "1.5";
    assert NumText(NumDecode(0xF0C, NumFormat_HiF8)) == "1.5";
    assert NumText(NumDecode(0xF80, NumFormat_E8M0)) == "2";
    assert NumText(NumDecode(0xF3, NumFormat_S4)) == "3";
    return 0;
end;
