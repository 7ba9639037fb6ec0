// PTO-TEST: {"id":"NUM-AVS-ROUND-E1M2-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"E1M2 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_E1M2, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 9, -3), NumRounding_TiesToEven, 0x4, NumInexact);
    CheckRound(NumFinite(FALSE, 11, -3), NumRounding_TiesToEven, 0x6, NumInexact);
    CheckRound(NumFinite(TRUE, 17, -4), NumRounding_Down, 0xD, NumInexact);
    CheckRound(NumFinite(FALSE, 5, -2), NumRounding_Up, 0x5, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x8, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -3), NumRounding_TiesToEven, 0x0, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -3), NumRounding_TiesToEven, 0xA, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 29, -4), NumRounding_TiesToEven, 0x7, NumInexact);
    CheckRound(NumFinite(FALSE, 31, -4), NumRounding_TiesToEven, 0x7, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 1), NumRounding_TowardZero, 0xF, NumOverflow OR NumInexact);
    return 0;
end;
