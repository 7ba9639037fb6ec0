// PTO-TEST: {"id":"NUM-AVS-FORMAT-WIDTHS-001","source":"asl/numerics/formats.asl","requirements":["NUM-FORMATS-001"],"kind":"static-invariant","summary":"Each format has its storage width","pass_condition":"the six-bit formats take a byte, and TF32 and HF32 four","related_sources":[]}

func main() => integer
begin
    assert NumWidth(NumFormat_FP64) == 64;
    assert NumWidth(NumFormat_FP32) == 32;
    assert NumWidth(NumFormat_TF32) == 32;
    assert NumWidth(NumFormat_HF32) == 32;
    assert NumWidth(NumFormat_FP16) == 16;
    assert NumWidth(NumFormat_BF16) == 16;
    assert NumWidth(NumFormat_E5M2) == 8;
    assert NumWidth(NumFormat_E4M3) == 8;
    assert NumWidth(NumFormat_E3M2) == 8;
    assert NumWidth(NumFormat_E2M3) == 8;
    assert NumWidth(NumFormat_E2M1) == 4;
    assert NumWidth(NumFormat_E1M2) == 4;
    assert NumWidth(NumFormat_HiF8) == 8;
    assert NumWidth(NumFormat_E8M0) == 8;
    assert NumWidth(NumFormat_S4) == 4;
    assert NumWidth(NumFormat_S8) == 8;
    assert NumWidth(NumFormat_S16) == 16;
    assert NumWidth(NumFormat_S32) == 32;
    assert NumWidth(NumFormat_S64) == 64;
    assert NumWidth(NumFormat_U4) == 4;
    assert NumWidth(NumFormat_U8) == 8;
    assert NumWidth(NumFormat_U16) == 16;
    assert NumWidth(NumFormat_U32) == 32;
    assert NumWidth(NumFormat_U64) == 64;
    return 0;
end;
