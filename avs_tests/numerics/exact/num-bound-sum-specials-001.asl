// PTO-TEST: {"id":"NUM-AVS-SUM-SPECIALS-001","source":"asl/numerics/exact.asl","requirements":["NUM-SUM-001","NUM-NAN-OPERANDS-001"],"kind":"boundary","summary":"An infinity absorbs anything but its opposite","pass_condition":"opposite infinities are invalid","related_sources":[]}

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
    let (plus, minus, mode) = (NumInfinity(FALSE), NumInfinity(TRUE), NumRounding_TiesToEven);
    Check(NumSum(plus, Int(-2), mode), "inf", NumNoFlags);
    Check(NumSum(Int(2), minus, mode), "-inf", NumNoFlags);
    Check(NumSum(minus, minus, mode), "-inf", NumNoFlags);
    Check(NumSum(plus, minus, mode), "nan", NumInvalid);
    Check(NumDifference(plus, plus, mode), "nan", NumInvalid);
    Check(NumSum(plus, NumNaN(), mode), "nan", NumNoFlags);
    Check(NumSum(NumNaN(), minus, mode), "nan", NumNoFlags);
    return 0;
end;
