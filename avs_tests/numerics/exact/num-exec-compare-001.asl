// PTO-TEST: {"id":"NUM-AVS-COMPARE-001","source":"asl/numerics/exact.asl","requirements":["NUM-COMPARE-001"],"kind":"execution","summary":"Values compare by number","pass_condition":"zeros are equal, infinities are extreme, and NaN is unordered","related_sources":[]}

func main() => integer
begin
    let (plus, minus) = (NumInfinity(FALSE), NumInfinity(TRUE));
    assert NumCompare(NumFromInteger(-3), NumFromInteger(2)) == NumOrder_Less;
    assert NumCompare(NumFromInteger(-2), NumFromInteger(-3)) == NumOrder_Greater;
    assert NumCompare(NumFromInteger(4), NumFinite(FALSE, 1, 2)) == NumOrder_Equal;
    assert NumCompare(NumZero(TRUE), NumZero(FALSE)) == NumOrder_Equal;
    assert NumCompare(plus, plus) == NumOrder_Equal;
    assert NumCompare(minus, plus) == NumOrder_Less;
    assert NumCompare(NumFromInteger(-9), minus) == NumOrder_Greater;
    assert NumCompare(NumNaN(), plus) == NumOrder_None;
    assert NumCompare(plus, NumNaN()) == NumOrder_None;
    return 0;
end;
