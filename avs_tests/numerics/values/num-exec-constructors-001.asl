// PTO-TEST: {"id":"NUM-AVS-CONSTRUCTORS-001","source":"asl/numerics/values.asl","requirements":["NUM-VALUES-001","NUM-FLAGS-001"],"kind":"execution","summary":"Values are finite, infinite or NaN, and zero has a sign","pass_condition":"each constructor gives its value and raises nothing","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    Check(NumFinite(TRUE, 5, -2), "-1.25", NumNoFlags);
    Check(NumFromInteger(0), "0", NumNoFlags);
    Check(NumFromInteger(-1), "-1", NumNoFlags);
    Check(NumFromInteger(41), "41", NumNoFlags);
    Check(NumZero(TRUE), "-0", NumNoFlags);
    Check(NumInfinity(FALSE), "inf", NumNoFlags);
    Check(NumInfinity(TRUE), "-inf", NumNoFlags);
    Check(NumNaN(), "nan", NumNoFlags);
    return 0;
end;
