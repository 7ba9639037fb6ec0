// PTO-TEST: {"id":"NUM-AVS-HIF8-SUBNORMALS-001","source":"asl/numerics/rounding.asl","requirements":["NUM-UNDERFLOW-001","NUM-HIF8-001","NUM-ROUNDING-MODES-001"],"kind":"boundary","summary":"HiF8 subnormals are powers of two, and ties go to the even code","pass_condition":"1.5 * 2^-21 goes down to code 2 and 1.5 * 2^-22 up to it","related_sources":[]}

func CheckRound(value: NumValue, rounding: NumRounding, code: integer, flags: NumFlags)
begin
    let control = NumIEEE(rounding);
    let result = NumEncode(value, NumFormat_HiF8, control);
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    let (even, lost) = (NumRounding_TiesToEven, NumUnderflow OR NumInexact);
    CheckRound(NumFinite(FALSE, 3, -22), even, 0x02, lost);
    CheckRound(NumFinite(FALSE, 3, -23), even, 0x02, lost);
    CheckRound(NumFinite(TRUE, 7, -23), even, 0x83, lost);
    CheckRound(NumFinite(FALSE, 11, -25), even, 0x01, lost);
    CheckRound(NumFinite(FALSE, 4, -22), NumRounding_Up, 0x03, NumNoFlags);
    CheckRound(NumFinite(FALSE, 5, -23), NumRounding_ToOdd, 0x03, lost);
    CheckRound(NumFinite(FALSE, 5, -22), NumRounding_ToOdd, 0x03, lost);
    CheckRound(NumFinite(FALSE, 13, -19), even, 0x7E, NumInexact);
    CheckRound(NumFinite(FALSE, 1, -23), even, 0x00, lost);
    CheckRound(NumFinite(FALSE, 3, -24), even, 0x01, lost);
    CheckRound(NumFinite(TRUE, 1, -40), NumRounding_Down, 0x81, lost);
    return 0;
end;
