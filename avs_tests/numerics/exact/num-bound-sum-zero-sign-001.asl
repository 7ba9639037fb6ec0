// PTO-TEST: {"id":"NUM-AVS-SUM-ZERO-SIGN-001","source":"asl/numerics/exact.asl","requirements":["NUM-SUM-001"],"kind":"boundary","summary":"Cancellation gives -0 only when rounding down","pass_condition":"zeros of one sign keep it in every mode","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

pure func Int(whole: integer) => NumValue
begin
    return NumFromInteger(whole);
end;

func main() => integer
begin
    let (even, down) = (NumRounding_TiesToEven, NumRounding_Down);
    Check(NumSum(Int(3), Int(-3), even), "0", NumNoFlags);
    Check(NumSum(Int(-3), Int(3), NumRounding_TowardZero), "0", NumNoFlags);
    Check(NumSum(Int(3), Int(-3), down), "-0", NumNoFlags);
    Check(NumSum(NumZero(TRUE), NumZero(FALSE), even), "0", NumNoFlags);
    Check(NumSum(NumZero(TRUE), NumZero(TRUE), even), "-0", NumNoFlags);
    Check(NumSum(NumZero(FALSE), NumZero(FALSE), down), "0", NumNoFlags);
    return 0;
end;
