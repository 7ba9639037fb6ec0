// PTO-TEST: {"id":"NUM-AVS-E8M0-LIMITS-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-E8M0-001"],"kind":"boundary","summary":"E8M0 holds only 2^-127 to 2^127","pass_condition":"other values give NaN, or with saturation the nearer limit if they are positive","related_sources":[]}

func CheckBoth(value: NumValue, plain: integer, saturated: integer, flags: NumFlags)
begin
    var control = NumIEEE();
    let first = NumEncode(value, NumFormat_E8M0, control);
    control.saturate = TRUE;
    let second = NumEncode(value, NumFormat_E8M0, control);
    assert first.code == plain && second.code == saturated;
    assert first.flags == flags && second.flags == flags;
end;

func main() => integer
begin
    let (over, under) = (NumOverflow OR NumInexact, NumUnderflow OR NumInexact);
    CheckBoth(NumFinite(FALSE, 1, 127), 0xFE, 0xFE, NumNoFlags);
    CheckBoth(NumFinite(FALSE, 1, -127), 0x00, 0x00, NumNoFlags);
    CheckBoth(NumFinite(FALSE, 129, 120), 0xFF, 0xFE, over);
    CheckBoth(NumInfinity(FALSE), 0xFF, 0xFE, over);
    CheckBoth(NumFinite(FALSE, 127, -134), 0xFF, 0x00, under);
    CheckBoth(NumZero(FALSE), 0xFF, 0xFF, NumInvalid);
    CheckBoth(NumFromInteger(-2), 0xFF, 0xFF, NumInvalid);
    CheckBoth(NumNaN(), 0xFF, 0xFF, NumInvalid);
    return 0;
end;
