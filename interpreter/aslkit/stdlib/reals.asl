// Reals, which are exact fractions.

pure func Real(x: integer) => real
begin
    return 1.0 * x;
end;

pure func Min(a: real, b: real) => real
begin
    if b < a then return b; end;
    return a;
end;

pure func Max(a: real, b: real) => real
begin
    if a < b then return b; end;
    return a;
end;

pure func Abs(x: real) => real
begin
    return Max(x, -x);
end;

// The floor of x is twice the floor of x / 2, or one more.
pure func RoundDown(x: real) => integer recurselimit 2^25
begin
    if -1.0 <= x && x < 1.0 then
        return if x < 0.0 then -1 else 0;
    end;
    let even = 2 * RoundDown(x / 2.0);
    return if Real(even + 1) <= x then even + 1 else even;
end;

pure func RoundUp(x: real) => integer
begin
    return -RoundDown(-x);
end;

pure func RoundTowardsZero(x: real) => integer
begin
    return if x < 0.0 then RoundUp(x) else RoundDown(x);
end;

// The exponent of the greatest power of two that does not exceed the magnitude.
pure func ILog2(value: real) => integer
begin
    assert value != 0.0;
    let magnitude = Abs(value);
    if magnitude >= 1.0 then
        return FloorLog2(RoundDown(magnitude));
    end;
    return -CeilLog2(RoundUp(1.0 / magnitude));
end;

// A square root with `fracbits` bits after its leading one. The last of them says whether the
// others are inexact, so rounding the result again gives what rounding the true root would.
pure func SqrtRounded(value: real, fracbits: integer) => real
begin
    assert value >= 0.0 && fracbits > 0;
    if value == 0.0 then return value; end;

    // Scale by a power of four, so that the root has `fracbits` bits before its point.
    let scale = (fracbits - 1) - ILog2(value) DIVRM 2;
    let scaled = value * 4.0 ^ scale;
    let whole = RoundDown(scaled);

    // Newton's method, from above.
    var root: integer = 1 << fracbits;
    while root * root > whole looplimit 2^25 do
        root = (root + whole DIVRM root) >> 1;
    end;
    let sticky = if Real(root * root) == scaled then 0.0 else 0.5;
    return (Real(root) + sticky) / 2.0 ^ scale;
end;
