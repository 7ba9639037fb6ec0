// PTO-TEST: {"id":"NUM-AVS-INTEGERS-WRAP-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-INTEGER-001"],"kind":"boundary","summary":"Without saturation an integer is rounded and then wraps","pass_condition":"127.5 becomes -128, and an infinity the indefinite value","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    let over = NumOverflow OR NumInexact;
    Check(NumRound(NumFromReal(127.0), NumFormat_S8, NumIEEE()), "127", NumNoFlags);
    Check(NumRound(NumFromReal(127.5), NumFormat_S8, NumIEEE()), "-128", over);
    Check(NumRound(NumFromReal(-128.5), NumFormat_S8, NumIEEE()), "-128", NumInexact);
    Check(NumRound(NumFromReal(-130.0), NumFormat_S8, NumIEEE()), "126", over);
    Check(NumRound(NumFromReal(-0.25), NumFormat_U8, NumIEEE()), "0", NumInexact);
    Check(NumRound(NumInfinity(FALSE), NumFormat_S8, NumIEEE()), "-128", NumInvalid);
    Check(NumRound(NumInfinity(TRUE), NumFormat_U8, NumIEEE()), "255", NumInvalid);
    return 0;
end;
