// PTO-TEST: {"id":"NUM-AVS-SIGNALLING-NANS-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001"],"kind":"execution","summary":"Only a signalling NaN raises invalid","pass_condition":"the top fraction bit decides, and the NaNs of E4M3, HiF8 and E8M0 are quiet","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    Check(NumDecode(0x7E00, NumFormat_FP16), "nan", NumNoFlags);
    Check(NumDecode(0x7DFF, NumFormat_FP16), "nan", NumInvalid);
    Check(NumDecode(0xFF80_0001, NumFormat_FP32), "nan", NumInvalid);
    Check(NumDecode(0x7D, NumFormat_E5M2), "nan", NumInvalid);
    Check(NumDecode(0x7F, NumFormat_E5M2), "nan", NumNoFlags);
    Check(NumDecode(0x7F, NumFormat_E4M3), "nan", NumNoFlags);
    Check(NumDecode(0xFF, NumFormat_E4M3), "nan", NumNoFlags);
    Check(NumDecode(0x80, NumFormat_HiF8), "nan", NumNoFlags);
    Check(NumDecode(0xFF, NumFormat_E8M0), "nan", NumNoFlags);
    return 0;
end;
