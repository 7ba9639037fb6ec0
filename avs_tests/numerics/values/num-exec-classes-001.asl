// PTO-TEST: {"id":"NUM-AVS-CLASSES-001","source":"asl/numerics/values.asl","requirements":["NUM-VALUES-001"],"kind":"execution","summary":"A value is in at most one of the classes NaN, infinite and zero","pass_condition":"each predicate holds for its own class only","related_sources":[]}

func CheckClass(value: NumValue, nan: boolean, infinite: boolean, zero: boolean)
begin
    assert NumIsNaN(value) == nan;
    assert NumIsInfinite(value) == infinite;
    assert NumIsZero(value) == zero;
end;

func main() => integer
begin
    CheckClass(NumNaN(), TRUE, FALSE, FALSE);
    CheckClass(NumInfinity(TRUE), FALSE, TRUE, FALSE);
    CheckClass(NumZero(TRUE), FALSE, FALSE, TRUE);
    CheckClass(NumFinite(FALSE, 0, 9), FALSE, FALSE, TRUE);
    CheckClass(NumFinite(FALSE, 1, -9), FALSE, FALSE, FALSE);
    return 0;
end;
