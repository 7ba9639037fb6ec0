// PTO-TEST: {"id":"NUM-AVS-INTEGERS-SATURATE-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-INTEGER-001"],"kind":"boundary","summary":"With saturation an integer is rounded and then clamped","pass_condition":"values and infinities beyond each end stop there","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    let over = NumOverflow OR NumInexact;
    var control = NumIEEE(NumRounding_TiesAway);
    control.saturate = TRUE;
    Check(NumRound(NumFromReal(127.5), NumFormat_S8, control), "127", over);
    Check(NumRound(NumFromReal(-128.5), NumFormat_S8, control), "-128", over);
    Check(NumRound(NumFromReal(-1.0), NumFormat_U8, control), "0", over);
    Check(NumRound(NumFromReal(6.5), NumFormat_S4, control), "7", NumInexact);
    Check(NumRound(NumInfinity(FALSE), NumFormat_S8, control), "127", over);
    Check(NumRound(NumInfinity(TRUE), NumFormat_S8, control), "-128", over);
    return 0;
end;
