// PTO-TEST: {"id":"NUM-AVS-JUST-BELOW-001","source":"asl/numerics/functions.asl","requirements":["NUM-QUOTIENT-001","NUM-SQUARE-ROOT-001"],"kind":"boundary","summary":"A result just below a whole number does not round as that number","pass_condition":"short of 2 by far less than the working precision, it rounds down to 1 and up to 2, inexactly","related_sources":[]}

func CheckJustBelowTwo(value: NumValue)
begin
    let down = NumRound(value, NumFormat_S8, NumIEEE(NumRounding_Down));
    assert NumToInteger(down) == 1 && down.flags == NumInexact;
    let up = NumRound(value, NumFormat_S8, NumIEEE(NumRounding_Up));
    assert NumToInteger(up) == 2 && up.flags == NumInexact;
end;

func main() => integer
begin
    CheckJustBelowTwo(NumQuotient(NumFromInteger(2^401 - 1), NumFromInteger(2^400)));
    CheckJustBelowTwo(NumScale(NumSquareRoot(NumFromInteger(2^1002 - 1)), -500));
    return 0;
end;
