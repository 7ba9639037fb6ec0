// PTO-TEST: {"id":"NUM-AVS-ROUND-HF32-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"HF32 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_HF32, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 4097, -12), NumRounding_TiesToEven, 0x3F800000, NumInexact);
    CheckRound(NumFinite(FALSE, 4099, -12), NumRounding_TiesToEven, 0x3F802000, NumInexact);
    CheckRound(NumFinite(TRUE, 0x2001, -13), NumRounding_Down, 0xBF801000, NumInexact);
    CheckRound(NumFinite(FALSE, 2049, -11), NumRounding_Up, 0x3F801000, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x80000000, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -138), NumRounding_TiesToEven,
               0x00000000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -138), NumRounding_TiesToEven,
               0x80002000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 0x3FFD, 114), NumRounding_TiesToEven, 0x7F7FF000, NumInexact);
    CheckRound(NumFinite(FALSE, 0x3FFF, 114), NumRounding_TiesToEven,
               0x7F800000, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 128), NumRounding_TowardZero,
               0xFF7FF000, NumOverflow OR NumInexact);
    return 0;
end;
