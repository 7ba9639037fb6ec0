// PTO-TEST: {"id":"NUM-AVS-ROUND-E8M0-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-E8M0-001"],"kind":"execution","summary":"E8M0 rounds the logarithm","pass_condition":"the nearest modes turn at the square root of 2, and toward zero means toward 1","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_E8M0, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFromReal(4.0), NumRounding_Up, 0x81, NumNoFlags);
    CheckRound(NumFromReal(1.41), NumRounding_TiesAway, 0x7F, NumInexact);
    CheckRound(NumFromReal(1.42), NumRounding_TiesToEven, 0x80, NumInexact);
    CheckRound(NumFromReal(0.35), NumRounding_TiesToEven, 0x7D, NumInexact);
    CheckRound(NumFromReal(0.36), NumRounding_TiesAway, 0x7E, NumInexact);
    CheckRound(NumFromReal(4.1), NumRounding_Up, 0x82, NumInexact);
    CheckRound(NumFromReal(7.9), NumRounding_Down, 0x81, NumInexact);
    CheckRound(NumFromReal(0.26), NumRounding_TowardZero, 0x7E, NumInexact);
    CheckRound(NumFromReal(4.1), NumRounding_ToOdd, 0x82, NumInexact);
    assert NumText(NumRound(NumFromInteger(7), NumFormat_E8M0, NumIEEE())) == "8";
    return 0;
end;
