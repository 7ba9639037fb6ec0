// PTO-TEST: {"id":"NUM-AVS-TINY-AFTER-ROUNDING-001","source":"asl/numerics/rounding.asl","requirements":["NUM-UNDERFLOW-001"],"kind":"boundary","summary":"Tininess is judged after rounding","pass_condition":"of two values that both round to the least normal FP16, only the lower underflows","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_FP16, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 4095, -26), NumRounding_TiesToEven, 0x0400, NumInexact);
    CheckRound(NumFinite(FALSE, 2047, -25), NumRounding_TiesToEven,
               0x0400, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1023, -24), NumRounding_TiesToEven, 0x03FF, NumNoFlags);
    CheckRound(NumFinite(FALSE, 1, -14), NumRounding_TiesToEven, 0x0400, NumNoFlags);
    CheckRound(NumFinite(FALSE, 2049, -25), NumRounding_TiesToEven, 0x0400, NumInexact);
    return 0;
end;
