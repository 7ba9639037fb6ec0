// PTO-TEST: {"id":"NUM-AVS-ROUND-FP16-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"FP16 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_FP16, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 2049, -11), NumRounding_TiesToEven, 0x3C00, NumInexact);
    CheckRound(NumFinite(FALSE, 2051, -11), NumRounding_TiesToEven, 0x3C02, NumInexact);
    CheckRound(NumFinite(TRUE, 4097, -12), NumRounding_Down, 0xBC01, NumInexact);
    CheckRound(NumFinite(FALSE, 1025, -10), NumRounding_Up, 0x3C01, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x8000, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -25), NumRounding_TiesToEven,
               0x0000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -25), NumRounding_TiesToEven, 0x8002, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 0x1FFD, 3), NumRounding_TiesToEven, 0x7BFF, NumInexact);
    CheckRound(NumFinite(FALSE, 0x1FFF, 3), NumRounding_TiesToEven,
               0x7C00, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 16), NumRounding_TowardZero, 0xFBFF, NumOverflow OR NumInexact);
    return 0;
end;
