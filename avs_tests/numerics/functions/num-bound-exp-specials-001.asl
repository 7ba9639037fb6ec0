// PTO-TEST: {"id":"NUM-AVS-EXP-SPECIALS-001","source":"asl/numerics/functions.asl","requirements":["NUM-EXPONENTIAL-001"],"kind":"boundary","summary":"The exponential is exact only at zero and the infinities","pass_condition":"tiny and huge arguments still round in the right direction","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    Check(NumExponential(NumZero(TRUE)), "1", NumNoFlags);
    Check(NumExponential(NumInfinity(TRUE)), "0", NumNoFlags);
    Check(NumExponential(NumInfinity(FALSE)), "inf", NumNoFlags);
    Check(NumExponential(NumNaN()), "nan", NumNoFlags);

    let (up, down) = (NumIEEE(NumRounding_Up), NumIEEE(NumRounding_Down));
    assert NumExp(1, NumFormat_FP64, up).code == 0x3FF0_0000_0000_0001;
    assert NumExp(2^63 + 1, NumFormat_FP64, down).code == 0x3FEF_FFFF_FFFF_FFFF;
    assert NumExp(0x7FE0_0000_0000_0000, NumFormat_FP64, down).code == 0x7FEF_FFFF_FFFF_FFFF;
    assert NumExp(0xFFE0_0000_0000_0000, NumFormat_FP64, up).code == 1;

    // 2^11 / ln 2 is 2954.6.
    assert NumBinade(NumExponential(NumFromInteger(5000))) == 2954;
    return 0;
end;
