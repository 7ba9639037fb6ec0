// PTO-UNIT: {"id":"NUM-FUNCTIONS","surface":"numerics","classification":["functions"],"depends_on":["NUM-CONTROLS","NUM-EXACT","NUM-VALUES"]}
//
// Functions whose results have no finite binary form. Each gives far more bits
// than any format has and sets the last of them if more would follow, so that
// NumRound treats the result as it would the true value.

// The fraction bits of this unit's fixed-point arithmetic.
constant NumWorkingBits = 256;

constant NumWorkingOne = 1 << NumWorkingBits;
constant NumWorkingLn2 = 0xB17217F7D1CF79ABC9E3B39803F2F6AF40F343267298B62D8A0D175B8BAAFA2B;
constant NumWorkingInverseRootPi =
    0x906EBA8214DB688D71D48A7F6BFEC3441409A0EBAC3E751739A15830CCE620B0;

// A value of at least units * 2^unit, and less than one unit more.
pure func NumApproximate(negative_: boolean, units_: integer, unit_: integer,
                         exact_: boolean) => NumValue
begin
    return NumFinite(negative_, 2 * units_ + (if exact_ then 0 else 1), unit_ - 1);
end;

// NDF-BEGIN: NUM-QUOTIENT-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumQuotient MUST round as the true quotient does. 0 / 0 and the quotient of
// two infinities are invalid. Any other finite value divided by zero MUST give
// an infinity and raise divide-by-zero.
// NDF-END: NUM-QUOTIENT-001

pure func NumQuotient(left_: NumValue, right_: NumValue) => NumValue
begin
    if NumIsNaN(left_) || NumIsNaN(right_) then return NumPickNaN(left_, right_); end;
    let negative_ = left_.negative != right_.negative;
    var quotient_: NumValue;
    if NumIsInfinite(left_) then
        quotient_ = if NumIsInfinite(right_) then NumInvalidResult() else NumInfinity(negative_);
    elsif NumIsInfinite(right_) then
        quotient_ = NumZero(negative_);
    elsif NumIsZero(right_) then
        quotient_ = if NumIsZero(left_) then NumInvalidResult()
                    else NumRaise(NumInfinity(negative_), NumDivideByZero);
    else
        let shift_ = NumWorkingBits + FloorLog2(right_.significand);
        let dividend_ = left_.significand << shift_;
        quotient_ = NumApproximate(negative_, dividend_ DIVRM right_.significand,
                                   (left_.exponent - right_.exponent) - shift_,
                                   dividend_ MOD right_.significand == 0);
    end;
    return NumInherit(quotient_, left_, right_);
end;

// NDF-BEGIN: NUM-SQUARE-ROOT-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumSquareRoot MUST round as the true root does. The root of -0 is -0, and
// that of any other negative value is invalid.
// NDF-END: NUM-SQUARE-ROOT-001

pure func NumSquareRoot(value_: NumValue) => NumValue
begin
    if NumIsNaN(value_) || NumIsZero(value_) then return value_; end;
    if value_.negative then return NumRaise(NumInvalidResult(), value_.flags); end;
    if NumIsInfinite(value_) then return value_; end;

    let unit_ = (value_.exponent DIVRM 2) - NumWorkingBits;
    let square_ = NumUnits(value_, 2 * unit_);

    // Newton's iteration, from above.
    var root_ = 2 << (FloorLog2(square_) DIVRM 2);
    while root_ * root_ > square_ looplimit 64 do
        root_ = (root_ + (square_ DIVRM root_)) DIVRM 2;
    end;
    return NumRaise(NumApproximate(FALSE, root_, unit_, root_ * root_ == square_), value_.flags);
end;

// NDF-BEGIN: NUM-EXPONENTIAL-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumExponential MUST give exactly 1 for either zero, and +0 for negative
// infinity. For other arguments below 2^11 in magnitude its relative error MUST
// be under 2^-150. Finite ones beyond that MUST act as that limit, whose result
// is outside the range of every format.
// NDF-END: NUM-EXPONENTIAL-001

pure func NumExponential(value_: NumValue) => NumValue
begin
    if NumIsNaN(value_) then return value_; end;
    if NumIsInfinite(value_) then
        return if value_.negative then NumRaise(NumZero(FALSE), value_.flags) else value_;
    end;
    // Near zero, 1 + x is on the same side of every rounding boundary as e^x.
    if NumIsZero(value_) || NumBinade(value_) < -100 then
        return NumSum(NumFromInteger(1), value_, NumRounding_TiesToEven);
    end;

    // e^x = 2^power * e^rest, with rest in [0, ln 2).
    let magnitude_ = Min(NumUnits(value_, -NumWorkingBits), NumWorkingOne << 11);
    let fixed_ = if value_.negative then -magnitude_ else magnitude_;
    let power_ = fixed_ DIVRM NumWorkingLn2;
    let rest_ = fixed_ MOD NumWorkingLn2;

    var total_: integer = 0;
    var term_: integer = NumWorkingOne;
    var order_: integer = 0;
    while term_ != 0 looplimit 64 do
        total_ = total_ + term_;
        order_ = order_ + 1;
        term_ = ((term_ * rest_) >> NumWorkingBits) DIVRM order_;
    end;
    return NumRaise(NumApproximate(FALSE, total_, power_ - NumWorkingBits, FALSE), value_.flags);
end;

// NDF-BEGIN: NUM-LOGARITHM-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumLogarithm MUST give the natural logarithm, with an absolute error under
// 2^-230 for a value of any format, and exactly +0 for 1. Either zero MUST give
// negative infinity and raise divide-by-zero. Other negative values are invalid.
// NDF-END: NUM-LOGARITHM-001

pure func NumLogarithm(value_: NumValue) => NumValue
begin
    if NumIsNaN(value_) then return value_; end;
    if NumIsZero(value_) then
        return NumRaise(NumInfinity(TRUE), value_.flags OR NumDivideByZero);
    end;
    if value_.negative then return NumRaise(NumInvalidResult(), value_.flags); end;
    if NumIsInfinite(value_) then return value_; end;

    // ln x = binade * ln 2 + 2 * atanh(ratio), with ratio in [0, 1/3).
    let binade_ = NumBinade(value_);
    let fixed_ = NumUnits(value_, binade_ - NumWorkingBits);
    let ratio_ = ((fixed_ - NumWorkingOne) << NumWorkingBits) DIVRM (fixed_ + NumWorkingOne);
    let square_ = (ratio_ * ratio_) >> NumWorkingBits;

    var total_ = binade_ * NumWorkingLn2;
    var power_ = 2 * ratio_;
    var order_: integer = 1;
    while power_ != 0 looplimit 128 do
        total_ = total_ + (power_ DIVRM order_);
        order_ = order_ + 2;
        power_ = (power_ * square_) >> NumWorkingBits;
    end;
    let logarithm_ = NumApproximate(total_ < 0, Abs(total_), -NumWorkingBits, total_ == 0);
    return NumRaise(logarithm_, value_.flags);
end;

// NDF-BEGIN: NUM-ERROR-FUNCTION-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumErrorFunction MUST give a zero unchanged, and exactly 1 or -1 for an
// infinity. For other arguments below 8 in magnitude its relative error MUST be
// under 2^-150. Finite ones beyond that MUST give a magnitude less than 1 by
// under 2^-96, as erf does.
// NDF-END: NUM-ERROR-FUNCTION-001

pure func NumErrorFunction(value_: NumValue) => NumValue
begin
    if NumIsNaN(value_) || NumIsZero(value_) then return value_; end;
    if NumIsInfinite(value_) then
        return NumRaise(NumFinite(value_.negative, 1, 0), value_.flags);
    end;
    if NumBinade(value_) >= 3 then
        return NumRaise(NumFinite(value_.negative, (1 << 100) - 1, -100), value_.flags);
    end;

    // erf x = x * 2 / sqrt(pi) * (the sum over n of (-x^2)^n / n! / (2n + 1)).
    let square_ = NumUnits(NumProduct(value_, value_), -NumWorkingBits);
    var total_: integer = 0;
    var power_: integer = NumWorkingOne;
    var order_: integer = 0;
    while power_ != 0 looplimit 512 do
        let term_ = power_ DIVRM (2 * order_ + 1);
        total_ = if order_ MOD 2 == 0 then total_ + term_ else total_ - term_;
        order_ = order_ + 1;
        power_ = ((power_ * square_) >> NumWorkingBits) DIVRM order_;
    end;
    let slope_ = (2 * total_ * NumWorkingInverseRootPi) >> NumWorkingBits;
    return NumProduct(value_, NumApproximate(FALSE, slope_, -NumWorkingBits, FALSE));
end;
