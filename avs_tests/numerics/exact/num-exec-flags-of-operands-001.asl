// PTO-TEST: {"id":"NUM-AVS-FLAGS-OF-OPERANDS-001","source":"asl/numerics/exact.asl","requirements":["NUM-FLAGS-001","NUM-SUM-001","NUM-PRODUCT-001","NUM-COMPARE-001","NUM-QUOTIENT-001"],"kind":"execution","summary":"An operation passes on the flags of both operands","pass_condition":"finite, infinite and NaN results all have both flags","related_sources":[]}

func CheckBoth(left: NumValue, right: NumValue)
begin
    let (x, y) = (NumRaise(left, NumInexact), NumRaise(right, NumUnderflow OR NumInexact));
    let z = NumRaise(left, NumOverflow);
    let (xy, zy) = (NumUnderflow OR NumInexact, NumOverflow OR NumUnderflow OR NumInexact);
    assert NumSum(x, y, NumRounding_Up).flags == xy && NumSum(z, y, NumRounding_Up).flags == zy;
    assert NumProduct(x, y).flags == xy && NumProduct(z, y).flags == zy;
    assert NumQuotient(z, y).flags == zy;
    assert NumMaximum(z, y).flags == zy;
end;

func main() => integer
begin
    CheckBoth(NumFromInteger(6), NumFromInteger(3));
    CheckBoth(NumInfinity(FALSE), NumFromInteger(3));
    CheckBoth(NumFromInteger(3), NumInfinity(FALSE));
    CheckBoth(NumNaN(), NumFromInteger(3));
    CheckBoth(NumFromInteger(3), NumNaN());
    return 0;
end;
