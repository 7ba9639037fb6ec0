// PTO-TEST: {"id":"NUM-AVS-QUOTIENT-SPECIALS-001","source":"asl/numerics/functions.asl","requirements":["NUM-QUOTIENT-001","NUM-NAN-OPERANDS-001"],"kind":"boundary","summary":"Zeros and infinities divide as IEEE 754 says","pass_condition":"only a finite dividend raises divide-by-zero","related_sources":[]}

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
    Check(NumQuotient(Int(3), NumZero(TRUE)), "-inf", NumDivideByZero);
    Check(NumQuotient(minus, Int(0)), "-inf", NumNoFlags);
    Check(NumQuotient(Int(3), minus), "-0", NumNoFlags);
    Check(NumQuotient(Int(0), Int(-3)), "-0", NumNoFlags);
    Check(NumQuotient(Int(0), Int(0)), "nan", NumInvalid);
    Check(NumQuotient(plus, minus), "nan", NumInvalid);
    Check(NumQuotient(NumNaN(), Int(0)), "nan", NumNoFlags);
    Check(NumQuotient(plus, NumNaN()), "nan", NumNoFlags);
    return 0;
end;
