// PTO-TEST: {"id":"NUM-AVS-QUOTIENT-DIGITS-001","source":"asl/numerics/functions.asl","requirements":["NUM-QUOTIENT-001"],"kind":"execution","summary":"A quotient is exact if it can be, and else shows that it is not","pass_condition":"1/3 has 200 right bits, and 21/-7 rounds without a flag","related_sources":[]}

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
    assert NumUnits(NumQuotient(Int(1), Int(3)), -200) == (2^200) DIVRM 3;
    Check(NumRound(NumQuotient(Int(21), Int(-7)), NumFormat_S8, NumIEEE()), "-3", NumNoFlags);
    Check(NumQuotient(NumFinite(TRUE, 3, 2), NumFinite(TRUE, 1, 5)), "0.375", NumNoFlags);

    // Just above 1, by far less than the working precision.
    let close = NumQuotient(Int(2^400 + 1), Int(2^400));
    Check(NumRound(close, NumFormat_S8, NumIEEE(NumRounding_Up)), "2", NumInexact);
    return 0;
end;
