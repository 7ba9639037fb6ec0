// PTO-TEST: {"id":"NUM-AVS-NAN-WITHOUT-ONE-001","source":"asl/numerics/rounding.asl","requirements":["NUM-NAN-RESULTS-001"],"kind":"boundary","summary":"A NaN is invalid in a format that has none","pass_condition":"it is +0 in FP4 and FP6, and the indefinite value or zero in an integer","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    var control = NumIEEE();
    Check(NumEncode(NumNaN(), NumFormat_E2M1, control), 0, NumInvalid);
    Check(NumEncode(NumNaN(), NumFormat_E3M2, control), 0, NumInvalid);
    Check(NumEncode(NumNaN(), NumFormat_S8, control), 0x80, NumInvalid);
    Check(NumEncode(NumNaN(), NumFormat_U4, control), 0xF, NumInvalid);
    control.nan = NumNaN_Zero;
    Check(NumEncode(NumNaN(), NumFormat_S8, control), 0, NumInvalid);
    return 0;
end;
