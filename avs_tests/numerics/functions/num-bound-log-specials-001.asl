// PTO-TEST: {"id":"NUM-AVS-LOG-SPECIALS-001","source":"asl/numerics/functions.asl","requirements":["NUM-LOGARITHM-001"],"kind":"boundary","summary":"The logarithm is exact only at 1, zero and infinity","pass_condition":"it is negative below 1, and invalid below zero","related_sources":[]}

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
    Check(NumLogarithm(Int(1)), "0", NumNoFlags);
    Check(NumLogarithm(NumZero(TRUE)), "-inf", NumDivideByZero);
    Check(NumLogarithm(NumInfinity(FALSE)), "inf", NumNoFlags);
    Check(NumLogarithm(Int(-1)), "nan", NumInvalid);
    Check(NumLogarithm(NumNaN()), "nan", NumNoFlags);
    assert NumLogarithm(NumFromReal(0.99)).negative && !NumLogarithm(NumFromReal(1.01)).negative;
    return 0;
end;
