// PTO-TEST: {"id":"NUM-AVS-ROUND-TF32-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"TF32 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_TF32, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 2049, -11), NumRounding_TiesToEven, 0x3F800000, NumInexact);
    CheckRound(NumFinite(FALSE, 2051, -11), NumRounding_TiesToEven, 0x3F804000, NumInexact);
    CheckRound(NumFinite(TRUE, 4097, -12), NumRounding_Down, 0xBF802000, NumInexact);
    CheckRound(NumFinite(FALSE, 1025, -10), NumRounding_Up, 0x3F802000, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x80000000, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -137), NumRounding_TiesToEven,
               0x00000000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -137), NumRounding_TiesToEven,
               0x80004000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 0x1FFD, 115), NumRounding_TiesToEven, 0x7F7FE000, NumInexact);
    CheckRound(NumFinite(FALSE, 0x1FFF, 115), NumRounding_TiesToEven,
               0x7F800000, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 128), NumRounding_TowardZero,
               0xFF7FE000, NumOverflow OR NumInexact);
    return 0;
end;
