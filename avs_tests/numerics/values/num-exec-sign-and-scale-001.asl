// PTO-TEST: {"id":"NUM-AVS-SIGN-AND-SCALE-001","source":"asl/numerics/values.asl","requirements":["NUM-VALUES-001"],"kind":"execution","summary":"Negation, magnitude and scaling are exact","pass_condition":"each changes only what it names","related_sources":[]}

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
    Check(NumNegate(Int(3)), "-3", NumNoFlags);
    Check(NumNegate(NumZero(TRUE)), "0", NumNoFlags);
    Check(NumAbsolute(Int(-3)), "3", NumNoFlags);
    Check(NumAbsolute(Int(3)), "3", NumNoFlags);
    Check(NumScale(NumFinite(TRUE, 3, 1), 3), "-48", NumNoFlags);
    Check(NumScale(Int(3), -3), "0.375", NumNoFlags);
    Check(NumScale(NumInfinity(TRUE), -3), "-inf", NumNoFlags);

    let nan = NumDecode(0x7E55, NumFormat_FP16);
    assert NumPack(NumScale(nan, 3), NumFormat_FP16) == 0x7E55;
    return 0;
end;
