// PTO-TEST: {"id":"NUM-AVS-ROUND-FP64-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-UNDERFLOW-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"FP64 rounds near 1 and at both ends of its range","pass_condition":"ties go to even, 2^-1075 to zero, and 2^1024 to infinity","related_sources":[]}

func CheckRound(value: NumValue, code: integer, flags: NumFlags)
begin
    let result = NumEncode(value, NumFormat_FP64, NumIEEE());
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    CheckRound(NumFinite(FALSE, 2^53 + 1, -53), 0x3FF0_0000_0000_0000, NumInexact);
    CheckRound(NumFinite(FALSE, 2^53 + 3, -53), 0x3FF0_0000_0000_0002, NumInexact);
    CheckRound(NumFinite(FALSE, 1, -1075), 0, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 3, -1075), 2, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 1, 1024), 0x7FF0_0000_0000_0000, NumOverflow OR NumInexact);
    return 0;
end;
