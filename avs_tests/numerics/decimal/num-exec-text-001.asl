// PTO-TEST: {"id":"NUM-AVS-TEXT-001","source":"asl/numerics/decimal.asl","requirements":["NUM-TEXT-001"],"kind":"execution","summary":"Text has every digit and no more","pass_condition":"there are no trailing zeros, and no point in a whole number","related_sources":[]}

func main() => integer
begin
    assert NumText(NumFinite(FALSE, 1, -10)) == "0.0009765625";
    assert NumText(NumFinite(TRUE, 200, -4)) == "-12.5";
    assert NumText(NumFinite(FALSE, 25, 2)) == "100";
    assert NumText(NumFinite(FALSE, 16, -3)) == "2";
    assert NumText(NumZero(TRUE)) == "-0";
    assert NumText(NumInfinity(TRUE)) == "-inf";
    assert NumText(NumNegate(NumNaN())) == "nan";
    return 0;
end;
