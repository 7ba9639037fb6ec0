// PTO-TEST: {"id":"NUM-AVS-ROUND-BF16-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"BF16 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_BF16, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 257, -8), NumRounding_TiesToEven, 0x3F80, NumInexact);
    CheckRound(NumFinite(FALSE, 259, -8), NumRounding_TiesToEven, 0x3F82, NumInexact);
    CheckRound(NumFinite(TRUE, 513, -9), NumRounding_Down, 0xBF81, NumInexact);
    CheckRound(NumFinite(FALSE, 129, -7), NumRounding_Up, 0x3F81, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x8000, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -134), NumRounding_TiesToEven,
               0x0000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -134), NumRounding_TiesToEven,
               0x8002, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1021, 118), NumRounding_TiesToEven, 0x7F7F, NumInexact);
    CheckRound(NumFinite(FALSE, 1023, 118), NumRounding_TiesToEven,
               0x7F80, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 128), NumRounding_TowardZero, 0xFF7F, NumOverflow OR NumInexact);
    return 0;
end;
