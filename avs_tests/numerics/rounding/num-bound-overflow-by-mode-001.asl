// PTO-TEST: {"id":"NUM-AVS-OVERFLOW-BY-MODE-001","source":"asl/numerics/rounding.asl","requirements":["NUM-OVERFLOW-001"],"kind":"boundary","summary":"The mode decides between infinity and the largest value","pass_condition":"2^16 overflows FP16 as IEEE 754 says, and to the largest when rounding to odd","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_FP16, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_TiesToEven, 0x7C00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_TiesToEven, 0xFC00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_TiesAway, 0x7C00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_TiesAway, 0xFC00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_TiesUp, 0x7C00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_TiesUp, 0xFC00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_TowardZero, 0x7BFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_TowardZero, 0xFBFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_Down, 0x7BFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_Down, 0xFC00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_Up, 0x7C00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_Up, 0xFBFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 16), NumRounding_ToOdd, 0x7BFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_ToOdd, 0xFBFF, NumOverflow OR NumInexact);
    return 0;
end;
