// PTO-UNIT: {"id":"NUM-ROUNDING","surface":"numerics","classification":["rounding"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-VALUES"]}
//
// From an exact value to the nearest one, in the caller's sense, that a format
// can hold. The result is still a NumValue, so a loop need not pack and unpack.

// NDF-BEGIN: NUM-ROUND-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumRound MUST round once, under [[NUM-ROUNDING-MODES-001]], and raise inexact
// if that changes the value. Zero keeps its sign in the formats that have two.
// NDF-END: NUM-ROUND-001

pure func NumRound(value_: NumValue, format_: NumFormat, control_: NumControl) => NumValue
begin
    let family_ = NumFamilyOf(format_);
    if family_ == NumFamily_Binary && value_.kind == NumKind_Finite then
        if value_.significand == 0 then return value_; end;

        // Most values can neither overflow nor underflow.
        let binade_ = NumBinade(value_);
        let (least_, greatest_) = NumNormalRange(format_);
        if least_ <= binade_ && binade_ < greatest_ then
            return NumRoundToUnit(value_, binade_ - NumFields(format_).item1, control_.rounding);
        end;
    end;

    if family_ == NumFamily_E8M0 then return NumRoundE8M0(value_, control_); end;
    if NumIsNaN(value_) then return NumRoundNaN(value_, format_, control_.nan); end;
    if family_ == NumFamily_Integer then return NumRoundInteger(value_, format_, control_); end;
    if NumIsInfinite(value_) then return NumRoundInfinity(value_, format_, control_); end;

    var rounded_ = value_;
    if !NumIsZero(value_) then rounded_ = NumRoundFloat(value_, format_, control_); end;
    if family_ == NumFamily_HiF8 && NumIsZero(rounded_) then return NumAbsolute(rounded_); end;
    return rounded_;
end;

// NDF-BEGIN: NUM-UNDERFLOW-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A result is tiny if, rounded as though exponents had no lower limit, it is
// below the least normal value. A tiny result MUST be rounded among the
// subnormal values, and raise underflow if it is inexact. If the control
// flushes it, it MUST instead be a zero of its own sign, with underflow and inexact.
// NDF-END: NUM-UNDERFLOW-001

// `value_` is finite and not zero, and the format is binary or HiF8.
pure func NumRoundFloat(value_: NumValue, format_: NumFormat, control_: NumControl) => NumValue
begin
    let binade_ = NumBinade(value_);
    let least_ = NumNormalRange(format_).item0;
    let fraction_bits_ =
        if format_ == NumFormat_HiF8 then NumHiF8FractionBits(binade_)
        else NumFields(format_).item1;
    let unbounded_ = NumRoundToUnit(value_, binade_ - fraction_bits_, control_.rounding);

    if binade_ >= least_ then
        if NumCompare(NumAbsolute(unbounded_), NumLargest(format_)) == NumOrder_Greater then
            return NumOverflowed(value_, format_, control_);
        end;
        return unbounded_;
    end;

    let tiny_ = NumBinade(unbounded_) < least_;
    if control_.tiny == NumTiny_FlushBeforeRounding
       || (control_.tiny == NumTiny_FlushAfterRounding && tiny_) then
        return NumRaise(NumZero(value_.negative), value_.flags OR NumUnderflow OR NumInexact);
    end;
    let rounded_ =
        if format_ == NumFormat_HiF8 then NumRoundHiF8Subnormal(value_, control_.rounding)
        else NumRoundToUnit(value_, least_ - fraction_bits_, control_.rounding);
    let inexact_ = NumCompare(rounded_, value_) != NumOrder_Equal;
    return if tiny_ && inexact_ then NumRaise(rounded_, NumUnderflow) else rounded_;
end;

// These are the powers of two from 2^-22 up, so their codes are odd and even by
// turns although every significand is 1.
pure func NumRoundHiF8Subnormal(value_: NumValue, rounding_: NumRounding) => NumValue
begin
    let binade_ = NumBinade(value_);
    if binade_ < -22 then return NumRoundToUnit(value_, -22, rounding_); end;

    let power_ = 1 << (binade_ - value_.exponent);
    let rest_ = value_.significand - power_;
    if rest_ == 0 then return value_; end;
    let away_ = NumRoundsAway(rounding_, value_.negative, binade_ MOD 2 == 0, 2 * rest_, power_);
    let rounded_ = NumFinite(value_.negative, if away_ then 2 else 1, binade_);
    return NumRaise(rounded_, value_.flags OR NumInexact);
end;

// NDF-BEGIN: NUM-OVERFLOW-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A result that rounds to more than the largest finite magnitude MUST raise
// overflow and inexact. It MUST become that magnitude if the control saturates,
// if the mode rounds it toward zero or to odd, or if the format has no NaN.
// Otherwise it MUST become an infinity, or in E4M3 a NaN. An infinite value MUST
// overflow, whatever the mode, if the control saturates or the format has none.
// NDF-END: NUM-OVERFLOW-001

pure func NumOverflowed(value_: NumValue, format_: NumFormat, control_: NumControl) => NumValue
begin
    // Overflow goes where a value just short of the next neighbour would.
    let away_ = NumIsInfinite(value_)
             || NumRoundsAway(control_.rounding, value_.negative, TRUE, 3, 2);
    var result_ = NumLargest(format_);
    if away_ && !control_.saturate && NumHasNaN(format_) then
        result_ = if NumHasInfinity(format_) then NumInfinity(FALSE) else NumNaN();
    end;
    if value_.negative && !NumIsNaN(result_) then result_ = NumNegate(result_); end;
    return NumRaise(result_, value_.flags OR NumOverflow OR NumInexact);
end;

pure func NumRoundInfinity(value_: NumValue, format_: NumFormat, control_: NumControl) => NumValue
begin
    if NumHasInfinity(format_) && !control_.saturate then return value_; end;
    return NumOverflowed(value_, format_, control_);
end;

// NDF-BEGIN: NUM-NAN-RESULTS-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A NaN MUST become what the control's rule says. In a format without NaNs it
// MUST raise invalid and become +0, except that in an integer format any rule
// but NumNaN_Zero gives the indefinite value of [[NUM-ROUND-INTEGER-001]].
// NDF-END: NUM-NAN-RESULTS-001

pure func NumRoundNaN(value_: NumValue, format_: NumFormat, rule_: NumNaNRule) => NumValue
begin
    var result_ = NumZero(FALSE);
    if rule_ != NumNaN_Zero then
        if NumFamilyOf(format_) == NumFamily_Integer then
            result_ = NumIndefinite(format_);
        elsif NumHasNaN(format_) then
            result_ = if rule_ == NumNaN_Propagate then value_ else NumNaN();
        end;
    end;
    let flags_ = if NumHasNaN(format_) then value_.flags else value_.flags OR NumInvalid;
    return NumRaise(result_, flags_);
end;

// NDF-BEGIN: NUM-ROUND-INTEGER-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// For an integer format a value MUST be rounded first. If it is then out of
// range it MUST raise overflow and inexact, and be clamped if the control
// saturates or else wrap. An infinity MUST be clamped likewise, or else raise
// invalid and become the indefinite value: the least signed or greatest unsigned.
// NDF-END: NUM-ROUND-INTEGER-001

pure func NumRoundInteger(value_: NumValue, format_: NumFormat, control_: NumControl) => NumValue
begin
    let (least_, greatest_) = NumIntegerRange(format_);
    var whole_ = if value_.negative then least_ else greatest_;
    if value_.kind == NumKind_Finite then
        let rounded_ = NumRoundToUnit(value_, 0, control_.rounding);
        let unbounded_ = NumToInteger(rounded_);
        if least_ <= unbounded_ && unbounded_ <= greatest_ then
            return NumRaise(NumFromInteger(unbounded_), rounded_.flags);
        end;
        if !control_.saturate then whole_ = NumDecodeInteger(unbounded_, format_); end;
    elsif !control_.saturate then
        return NumRaise(NumIndefinite(format_), value_.flags OR NumInvalid);
    end;
    return NumRaise(NumFromInteger(whole_), value_.flags OR NumOverflow OR NumInexact);
end;

pure func NumIndefinite(format_: NumFormat) => NumValue
begin
    let (least_, greatest_) = NumIntegerRange(format_);
    return NumFromInteger(if NumIsSignedInteger(format_) then least_ else greatest_);
end;

// NDF-BEGIN: NUM-ROUND-E8M0-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// For E8M0 the mode MUST round log2 of the value to an integer. Zero, negative
// values and NaNs MUST give NaN and raise invalid. A value above 2^127 or below
// 2^-127 MUST raise overflow or underflow, and inexact, and give that limit if
// the control saturates or else NaN.
// NDF-END: NUM-ROUND-E8M0-001

pure func NumRoundE8M0(value_: NumValue, control_: NumControl) => NumValue
begin
    if NumIsNaN(value_) || NumIsZero(value_) || value_.negative then
        return NumRaise(NumNaN(), value_.flags OR NumInvalid);
    end;
    let (least_, greatest_) = (NumFinite(FALSE, 1, -127), NumFinite(FALSE, 1, 127));
    if NumCompare(value_, least_) == NumOrder_Less then
        let limit_ = if control_.saturate then least_ else NumNaN();
        return NumRaise(limit_, value_.flags OR NumUnderflow OR NumInexact);
    elsif NumCompare(value_, greatest_) == NumOrder_Greater then
        let limit_ = if control_.saturate then greatest_ else NumNaN();
        return NumRaise(limit_, value_.flags OR NumOverflow OR NumInexact);
    end;

    let binade_ = NumBinade(value_);
    let power_ = 1 << (binade_ - value_.exponent);
    if value_.significand == power_ then return value_; end;

    // The logarithm is irrational, so all that matters is which side of a half
    // it lies on. A quarter or three quarters rounds the same way.
    let past_half_ = value_.significand * value_.significand > 2 * power_ * power_;
    let logarithm_ = NumScale(NumFromInteger(4 * binade_ + (if past_half_ then 3 else 1)), -2);
    let exponent_ = NumToInteger(NumRoundToUnit(logarithm_, 0, control_.rounding));
    return NumRaise(NumFinite(FALSE, 1, exponent_), value_.flags OR NumInexact);
end;
