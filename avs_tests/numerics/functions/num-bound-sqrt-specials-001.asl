// PTO-TEST: {"id":"NUM-AVS-SQRT-SPECIALS-001","source":"asl/numerics/functions.asl","requirements":["NUM-SQUARE-ROOT-001"],"kind":"boundary","summary":"Squares have exact roots, and negative values none","pass_condition":"the root of -0 is -0","related_sources":[]}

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
    Check(NumSquareRoot(NumFinite(FALSE, 9, -2)), "1.5", NumNoFlags);
    Check(NumSquareRoot(NumFinite(FALSE, 18, 3)), "12", NumNoFlags);
    Check(NumSquareRoot(NumZero(TRUE)), "-0", NumNoFlags);
    Check(NumSquareRoot(NumInfinity(FALSE)), "inf", NumNoFlags);
    Check(NumSquareRoot(NumInfinity(TRUE)), "nan", NumInvalid);
    Check(NumSquareRoot(Int(-4)), "nan", NumInvalid);
    Check(NumSquareRoot(NumNaN()), "nan", NumNoFlags);
    return 0;
end;
