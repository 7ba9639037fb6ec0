// PTO-TEST: {"id":"NUM-AVS-ROUND-FP32-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"FP32 rounds near 1 and at both ends of its range","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_FP32, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 0x1000001, -24), NumRounding_TiesToEven, 0x3F800000, NumInexact);
    CheckRound(NumFinite(FALSE, 0x1000003, -24), NumRounding_TiesToEven, 0x3F800002, NumInexact);
    CheckRound(NumFinite(TRUE, 0x2000001, -25), NumRounding_Down, 0xBF800001, NumInexact);
    CheckRound(NumFinite(FALSE, 0x800001, -23), NumRounding_Up, 0x3F800001, NumNoFlags);
    CheckRound(NumFinite(TRUE, 0, 0), NumRounding_Up, 0x80000000, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -150), NumRounding_TiesToEven,
               0x00000000, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 3, -150), NumRounding_TiesToEven,
               0x80000002, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 0x3FFFFFD, 102), NumRounding_TiesToEven, 0x7F7FFFFF, NumInexact);
    CheckRound(NumFinite(FALSE, 0x3FFFFFF, 102), NumRounding_TiesToEven,
               0x7F800000, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 1, 128), NumRounding_TowardZero,
               0xFF7FFFFF, NumOverflow OR NumInexact);
    return 0;
end;
