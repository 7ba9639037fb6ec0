// PTO-TEST: {"id":"NUM-AVS-FORMAT-SPECIALS-001","source":"asl/numerics/formats.asl","requirements":["NUM-FORMATS-001"],"kind":"static-invariant","summary":"Only some formats have infinities and NaNs","pass_condition":"E4M3 and E8M0 have only NaN, and FP6, FP4 and the integers neither","related_sources":[]}

func CheckSpecials(format: NumFormat, infinity: boolean, nan: boolean)
begin
    assert NumHasInfinity(format) == infinity;
    assert NumHasNaN(format) == nan;
end;

func main() => integer
begin
    CheckSpecials(NumFormat_FP64, TRUE, TRUE);
    CheckSpecials(NumFormat_FP32, TRUE, TRUE);
    CheckSpecials(NumFormat_TF32, TRUE, TRUE);
    CheckSpecials(NumFormat_HF32, TRUE, TRUE);
    CheckSpecials(NumFormat_FP16, TRUE, TRUE);
    CheckSpecials(NumFormat_BF16, TRUE, TRUE);
    CheckSpecials(NumFormat_E5M2, TRUE, TRUE);
    CheckSpecials(NumFormat_E4M3, FALSE, TRUE);
    CheckSpecials(NumFormat_E3M2, FALSE, FALSE);
    CheckSpecials(NumFormat_E2M3, FALSE, FALSE);
    CheckSpecials(NumFormat_E2M1, FALSE, FALSE);
    CheckSpecials(NumFormat_E1M2, FALSE, FALSE);
    CheckSpecials(NumFormat_HiF8, TRUE, TRUE);
    CheckSpecials(NumFormat_E8M0, FALSE, TRUE);
    CheckSpecials(NumFormat_S4, FALSE, FALSE);
    CheckSpecials(NumFormat_S8, FALSE, FALSE);
    CheckSpecials(NumFormat_S16, FALSE, FALSE);
    CheckSpecials(NumFormat_S32, FALSE, FALSE);
    CheckSpecials(NumFormat_S64, FALSE, FALSE);
    CheckSpecials(NumFormat_U4, FALSE, FALSE);
    CheckSpecials(NumFormat_U8, FALSE, FALSE);
    CheckSpecials(NumFormat_U16, FALSE, FALSE);
    CheckSpecials(NumFormat_U32, FALSE, FALSE);
    CheckSpecials(NumFormat_U64, FALSE, FALSE);
    return 0;
end;
