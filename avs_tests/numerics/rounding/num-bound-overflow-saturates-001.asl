// PTO-TEST: {"id":"NUM-AVS-OVERFLOW-SATURATES-001","source":"asl/numerics/rounding.asl","requirements":["NUM-OVERFLOW-001"],"kind":"boundary","summary":"Saturation clamps overflow and infinities","pass_condition":"each gives the largest FP16 of its sign","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    var control = NumIEEE(rounding);
    control.saturate = TRUE;
    let result = NumEncode(value, NumFormat_FP16, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 4095, 4), NumRounding_TiesToEven,
               0x7BFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(TRUE, 0x3D09, 6), NumRounding_Down, 0xFBFF, NumOverflow OR NumInexact);
    CheckRound(NumInfinity(FALSE), NumRounding_TiesToEven, 0x7BFF, NumOverflow OR NumInexact);
    CheckRound(NumInfinity(TRUE), NumRounding_Up, 0xFBFF, NumOverflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 2047, 5), NumRounding_TiesToEven, 0x7BFF, NumNoFlags);
    return 0;
end;
