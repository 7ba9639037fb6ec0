// PTO-TEST: {"id":"NUM-AVS-PRODUCT-EXACT-001","source":"asl/numerics/exact.asl","requirements":["NUM-PRODUCT-001"],"kind":"execution","summary":"A product keeps every bit","pass_condition":"signs multiply, and (2^40 + 1)^2 is exact","related_sources":[]}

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
    Check(NumProduct(NumFinite(FALSE, 3, -2), NumFinite(TRUE, 5, 3)), "-30", NumNoFlags);
    Check(NumProduct(Int(-3), Int(-7)), "21", NumNoFlags);
    Check(NumProduct(Int(0), Int(-7)), "-0", NumNoFlags);
    assert NumToInteger(NumProduct(Int(2^40 + 1), Int(2^40 + 1))) == 2^80 + 2^41 + 1;
    return 0;
end;
