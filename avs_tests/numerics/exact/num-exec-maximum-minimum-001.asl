// PTO-TEST: {"id":"NUM-AVS-MAXIMUM-MINIMUM-001","source":"asl/numerics/exact.asl","requirements":["NUM-COMPARE-001"],"kind":"execution","summary":"Maximum and minimum ignore a NaN and tell the zeros apart","pass_condition":"the order of the operands does not matter","related_sources":[]}

func CheckBoth(x: NumValue, y: NumValue, least: string, greatest: string)
begin
    assert NumText(NumMinimum(x, y)) == least && NumText(NumMinimum(y, x)) == least;
    assert NumText(NumMaximum(x, y)) == greatest && NumText(NumMaximum(y, x)) == greatest;
end;

func main() => integer
begin
    CheckBoth(NumFromInteger(-3), NumFromInteger(2), "-3", "2");
    CheckBoth(NumZero(TRUE), NumZero(FALSE), "-0", "0");
    CheckBoth(NumNaN(), NumFromInteger(-5), "-5", "-5");
    CheckBoth(NumNaN(), NumNaN(), "nan", "nan");
    return 0;
end;
