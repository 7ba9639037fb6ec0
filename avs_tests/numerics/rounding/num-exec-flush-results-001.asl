// PTO-TEST: {"id":"NUM-AVS-FLUSH-RESULTS-001","source":"asl/numerics/rounding.asl","requirements":["NUM-UNDERFLOW-001"],"kind":"execution","summary":"Tiny results can be flushed before or after rounding","pass_condition":"the two rules differ just below the least normal value","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    var (before, after) = (NumIEEE(), NumIEEE());
    before.tiny = NumTiny_FlushBeforeRounding;
    after.tiny = NumTiny_FlushAfterRounding;
    let flushed = NumUnderflow OR NumInexact;

    let subnormal = NumFinite(TRUE, 1, -15);
    Check(NumEncode(subnormal, NumFormat_FP16, before), 0x8000, flushed);
    Check(NumEncode(subnormal, NumFormat_FP16, after), 0x8000, flushed);

    let almost_normal = NumFinite(FALSE, 4095, -26);
    Check(NumEncode(almost_normal, NumFormat_FP16, before), 0x0000, flushed);
    Check(NumEncode(almost_normal, NumFormat_FP16, after), 0x0400, NumInexact);

    Check(NumEncode(NumFinite(FALSE, 1, -14), NumFormat_FP16, before), 0x0400, NumNoFlags);
    Check(NumEncode(NumFinite(FALSE, 1, -15), NumFormat_HiF8, before), 0x7E, NumNoFlags);
    Check(NumEncode(NumFinite(TRUE, 1, -16), NumFormat_HiF8, after), 0x00, flushed);
    return 0;
end;
