// PTO-TEST: {"id":"NUM-AVS-ROUND-E4M3-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"E4M3 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_E4M3, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 17, -4), NumRounding_TiesToEven, 0x38, NumInexact);
    CheckRound(NumFinite(FALSE, 19, -4), NumRounding_TiesToEven, 0x3A, NumInexact);
    CheckRound(NumFinite(TRUE, 33, -5), NumRounding_Down, 0xB9, NumInexact);
    CheckRound(NumFinite(FALSE, 9, -3), NumRounding_Up, 0x39, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x80, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -10), NumRounding_TiesToEven, 0x00, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -10), NumRounding_TiesToEven, 0x82, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 57, 3), NumRounding_TiesToEven, 0x7E, NumInexact);
    CheckRound(NumFinite(FALSE, 59, 3), NumRounding_TiesToEven, 0x7F, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 15, 5), NumRounding_TowardZero, 0xFE, NumOverflow OR NumInexact);
    return 0;
end;
