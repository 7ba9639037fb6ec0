// PTO-TEST: {"id":"NUM-AVS-FLAGS-SURVIVE-ROUNDING-001","source":"asl/numerics/rounding.asl","requirements":["NUM-FLAGS-001","NUM-ROUND-001"],"kind":"execution","summary":"Rounding and the functions keep the flags of their operand","pass_condition":"divide-by-zero, which none of them raises here, is still set","related_sources":["asl/numerics/functions.asl"]}

pure func Kept(value: NumValue) => boolean
begin
    return (value.flags AND NumDivideByZero) == NumDivideByZero;
end;

func CheckKept(operand: NumValue, control: NumControl)
begin
    let value = NumRaise(operand, NumDivideByZero);
    assert Kept(NumRound(value, NumFormat_FP16, control));
    assert Kept(NumRound(value, NumFormat_HiF8, control));
    assert Kept(NumRound(value, NumFormat_E8M0, control));
    assert Kept(NumRound(value, NumFormat_S8, control));
    assert Kept(NumSquareRoot(value)) && Kept(NumLogarithm(value));
    assert Kept(NumExponential(value)) && Kept(NumErrorFunction(value));
end;

func main() => integer
begin
    var flushing = NumIEEE();
    flushing.tiny = NumTiny_FlushAfterRounding;
    CheckKept(NumFinite(FALSE, 1001, -8), NumIEEE());
    CheckKept(NumFinite(FALSE, 3, -21), NumIEEE());
    CheckKept(NumFinite(FALSE, 3, -21), flushing);
    CheckKept(NumFinite(FALSE, 3, 200), NumIEEE());
    CheckKept(NumFinite(FALSE, 3, -200), NumIEEE());
    CheckKept(NumFromInteger(-3), NumIEEE());
    CheckKept(NumInfinity(FALSE), NumIEEE());
    CheckKept(NumInfinity(TRUE), NumIEEE());
    CheckKept(NumNaN(), NumIEEE());
    return 0;
end;
