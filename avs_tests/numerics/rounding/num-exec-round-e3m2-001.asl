// PTO-TEST: {"id":"NUM-AVS-ROUND-E3M2-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"E3M2 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_E3M2, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 9, -3), NumRounding_TiesToEven, 0x0C, NumInexact);
    CheckRound(NumFinite(FALSE, 11, -3), NumRounding_TiesToEven, 0x0E, NumInexact);
    CheckRound(NumFinite(TRUE, 17, -4), NumRounding_Down, 0x2D, NumInexact);
    CheckRound(NumFinite(FALSE, 5, -2), NumRounding_Up, 0x0D, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x20, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -5), NumRounding_TiesToEven, 0x00, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -5), NumRounding_TiesToEven, 0x22, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 29, 0), NumRounding_TiesToEven, 0x1F, NumInexact);
    CheckRound(NumFinite(FALSE, 31, 0), NumRounding_TiesToEven, 0x1F, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 5), NumRounding_TowardZero, 0x3F, NumOverflow OR NumInexact);
    return 0;
end;
