// PTO-TEST: {"id":"NUM-AVS-SUM-EXACT-001","source":"asl/numerics/exact.asl","requirements":["NUM-SUM-001"],"kind":"execution","summary":"A sum keeps every bit","pass_condition":"the larger magnitude gives the sign, however far apart the exponents","related_sources":[]}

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
    let mode = NumRounding_TiesToEven;
    let (large, small) = (NumFinite(FALSE, 3, 4), NumFinite(FALSE, 5, -3));
    Check(NumSum(large, small, mode), "48.625", NumNoFlags);
    Check(NumSum(NumNegate(small), NumNegate(large), mode), "-48.625", NumNoFlags);
    Check(NumSum(NumNegate(large), small, mode), "-47.375", NumNoFlags);
    Check(NumDifference(small, large, mode), "-47.375", NumNoFlags);
    Check(NumDifference(large, small, mode), "47.375", NumNoFlags);
    Check(NumSum(Int(-4), Int(5), NumRounding_Down), "1", NumNoFlags);
    assert NumToInteger(NumSum(NumFinite(FALSE, 1, 300), Int(1), mode)) == 2^300 + 1;
    return 0;
end;
