// PTO-TEST: {"id":"NUM-AVS-INFINITY-WITHOUT-ONE-001","source":"asl/numerics/rounding.asl","requirements":["NUM-OVERFLOW-001"],"kind":"boundary","summary":"An infinity overflows a format that has none","pass_condition":"it is NaN in E4M3 and the largest value in E2M1, in any mode","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    let (control, flags) = (NumIEEE(NumRounding_TowardZero), NumOverflow OR NumInexact);
    Check(NumEncode(NumInfinity(TRUE), NumFormat_E4M3, control), 0x7F, flags);
    Check(NumEncode(NumInfinity(TRUE), NumFormat_E2M1, control), 0xF, flags);
    Check(NumEncode(NumInfinity(TRUE), NumFormat_E5M2, control), 0xFC, NumNoFlags);
    Check(NumEncode(NumInfinity(FALSE), NumFormat_HiF8, control), 0x6F, NumNoFlags);
    assert !NumRound(NumInfinity(TRUE), NumFormat_E4M3, control).negative;
    return 0;
end;
