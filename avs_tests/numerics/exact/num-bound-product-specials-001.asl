// PTO-TEST: {"id":"NUM-AVS-PRODUCT-SPECIALS-001","source":"asl/numerics/exact.asl","requirements":["NUM-PRODUCT-001","NUM-NAN-OPERANDS-001"],"kind":"boundary","summary":"Infinities multiply by sign, but not with zero","pass_condition":"zero times infinity is invalid either way round","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

pure func Int(whole: integer) => NumValue
begin
    return NumFromInteger(whole);
end;

func main() => integer
begin
    let (plus, minus) = (NumInfinity(FALSE), NumInfinity(TRUE));
    Check(NumProduct(plus, Int(-2)), "-inf", NumNoFlags);
    Check(NumProduct(Int(2), plus), "inf", NumNoFlags);
    Check(NumProduct(minus, minus), "inf", NumNoFlags);
    Check(NumProduct(plus, Int(0)), "nan", NumInvalid);
    Check(NumProduct(Int(0), minus), "nan", NumInvalid);
    Check(NumProduct(NumNaN(), Int(0)), "nan", NumNoFlags);
    Check(NumProduct(plus, NumNaN()), "nan", NumNoFlags);
    return 0;
end;
