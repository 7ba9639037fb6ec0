// PTO-TEST: {"id":"NUM-AVS-ERF-SPECIALS-001","source":"asl/numerics/functions.asl","requirements":["NUM-ERROR-FUNCTION-001"],"kind":"boundary","summary":"The error function is odd, and reaches 1 only at infinity","pass_condition":"a large finite argument rounds down to just below 1","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    Check(NumErrorFunction(NumZero(TRUE)), "-0", NumNoFlags);
    Check(NumErrorFunction(NumInfinity(TRUE)), "-1", NumNoFlags);
    Check(NumErrorFunction(NumNaN()), "nan", NumNoFlags);
    assert NumErrorFunction(NumFromInteger(-1)).negative;

    let large = NumErrorFunction(NumFromInteger(-8));
    assert large.negative && NumUnits(large, -96) == 2^96 - 1;
    assert NumUnits(NumErrorFunction(NumFromInteger(1000)), -96) == 2^96 - 1;
    return 0;
end;
