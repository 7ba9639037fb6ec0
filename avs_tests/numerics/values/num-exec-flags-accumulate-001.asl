// PTO-TEST: {"id":"NUM-AVS-FLAGS-ACCUMULATE-001","source":"asl/numerics/values.asl","requirements":["NUM-FLAGS-001"],"kind":"execution","summary":"Flags are five distinct bits that only accumulate","pass_condition":"raising keeps the value and the earlier flags","related_sources":[]}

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
    assert UInt(NumNoFlags) == 0 && UInt(NumInvalid) == 1 && UInt(NumDivideByZero) == 2;
    assert UInt(NumOverflow) == 4 && UInt(NumUnderflow) == 8 && UInt(NumInexact) == 16;

    let once = NumRaise(Int(7), NumInexact);
    Check(NumRaise(once, NumOverflow), "7", NumOverflow OR NumInexact);
    Check(NumRaise(once, NumInexact), "7", NumInexact);
    return 0;
end;
