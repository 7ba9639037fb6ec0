// PTO-TEST: {"id":"NUM-AVS-HIF8-ONE-ZERO-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001"],"kind":"boundary","summary":"HiF8 has no negative zero","pass_condition":"-0 and a tiny negative value both round to +0","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    Check(NumRound(NumZero(TRUE), NumFormat_HiF8, NumIEEE()), "0", NumNoFlags);
    let tiny = NumFinite(TRUE, 1, -40);
    Check(NumRound(tiny, NumFormat_HiF8, NumIEEE()), "0", NumUnderflow OR NumInexact);
    Check(NumRound(tiny, NumFormat_FP16, NumIEEE()), "-0", NumUnderflow OR NumInexact);
    return 0;
end;
