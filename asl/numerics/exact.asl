// PTO-UNIT: {"id":"NUM-EXACT","surface":"numerics","classification":["exact"],"depends_on":["NUM-CONTROLS","NUM-VALUES"]}
//
// Arithmetic that loses nothing. Chain it and round once for a fused operation
// of any length, or round after each step for an unfused one.

// NDF-BEGIN: NUM-NAN-OPERANDS-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// An operation with a NaN operand MUST give a NaN: its first operand that has a
// payload, if there is one. An operation with no meaningful result MUST give a
// NaN without a payload, and raise invalid.
// NDF-END: NUM-NAN-OPERANDS-001

// At least one operand is a NaN.
pure func NumPickNaN(left_: NumValue, right_: NumValue) => NumValue
begin
    let left_wins_ = NumIsNaN(left_) && (left_.significand != 0 || !NumIsNaN(right_));
    return NumInherit(if left_wins_ then left_ else right_, left_, right_);
end;

pure func NumInvalidResult() => NumValue
begin
    return NumRaise(NumNaN(), NumInvalid);
end;

// A result with the flags of its operands.
pure func NumInherit(result_: NumValue, left_: NumValue, right_: NumValue) => NumValue
begin
    return NumRaise(result_, left_.flags OR right_.flags);
end;

// NDF-BEGIN: NUM-PRODUCT-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumProduct MUST be exact, and negative if just one operand is, zeros and
// infinities included. Zero times infinity is invalid.
// NDF-END: NUM-PRODUCT-001

pure func NumProduct(left_: NumValue, right_: NumValue) => NumValue
begin
    let negative_ = left_.negative != right_.negative;
    if left_.kind == NumKind_Finite && right_.kind == NumKind_Finite then
        return NumValue {
            kind = NumKind_Finite,
            negative = negative_,
            significand = left_.significand * right_.significand,
            exponent = left_.exponent + right_.exponent,
            flags = left_.flags OR right_.flags
        };
    end;
    if NumIsNaN(left_) || NumIsNaN(right_) then return NumPickNaN(left_, right_); end;
    let invalid_ = NumIsZero(left_) || NumIsZero(right_);
    let product_ = if invalid_ then NumInvalidResult() else NumInfinity(negative_);
    return NumInherit(product_, left_, right_);
end;

// NDF-BEGIN: NUM-SUM-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumSum MUST be exact. A zero sum MUST have the sign of its operands if they
// agree, and otherwise be negative only in the mode that rounds down. The sum
// of opposite infinities is invalid.
// NDF-END: NUM-SUM-001

pure func NumSum(left_: NumValue, right_: NumValue, rounding_: NumRounding) => NumValue
begin
    if left_.kind != NumKind_Finite || right_.kind != NumKind_Finite then
        return NumSpecialSum(left_, right_);
    end;
    let unit_ = if left_.exponent < right_.exponent then left_.exponent else right_.exponent;
    let left_units_ = left_.significand << (left_.exponent - unit_);
    let right_units_ = right_.significand << (right_.exponent - unit_);

    var negative_ = left_.negative;
    var units_: integer;
    if left_.negative == right_.negative then
        units_ = left_units_ + right_units_;
    elsif left_units_ > right_units_ then
        units_ = left_units_ - right_units_;
    else
        units_ = right_units_ - left_units_;
        negative_ = if units_ == 0 then rounding_ == NumRounding_Down else right_.negative;
    end;
    return NumValue {
        kind = NumKind_Finite,
        negative = negative_,
        significand = units_,
        exponent = unit_,
        flags = left_.flags OR right_.flags
    };
end;

pure func NumSpecialSum(left_: NumValue, right_: NumValue) => NumValue
begin
    if NumIsNaN(left_) || NumIsNaN(right_) then return NumPickNaN(left_, right_); end;
    if left_.kind == right_.kind && left_.negative != right_.negative then
        return NumInherit(NumInvalidResult(), left_, right_);
    end;
    return NumInherit(if NumIsInfinite(left_) then left_ else right_, left_, right_);
end;

// left - right. A NaN keeps its sign.
pure func NumDifference(left_: NumValue, right_: NumValue, rounding_: NumRounding) => NumValue
begin
    return NumSum(left_, if NumIsNaN(right_) then right_ else NumNegate(right_), rounding_);
end;

// NDF-BEGIN: NUM-COMPARE-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumCompare MUST find the two zeros equal, and a NaN unordered with anything.
// NumMaximum and NumMinimum MUST put -0 below +0, and give a NaN only if both
// operands are NaN.
// NDF-END: NUM-COMPARE-001

type NumOrder of enumeration { NumOrder_Less, NumOrder_Equal, NumOrder_Greater, NumOrder_None };

pure func NumCompare(left_: NumValue, right_: NumValue) => NumOrder
begin
    if NumIsNaN(left_) || NumIsNaN(right_) then return NumOrder_None; end;
    // The difference is only a NaN for an infinity and itself.
    let difference_ = NumDifference(left_, right_, NumRounding_TiesToEven);
    if NumIsZero(difference_) || NumIsNaN(difference_) then return NumOrder_Equal; end;
    return if difference_.negative then NumOrder_Less else NumOrder_Greater;
end;

pure func NumMaximum(left_: NumValue, right_: NumValue) => NumValue
begin
    var left_wins_: boolean;
    case NumCompare(left_, right_) of
        when NumOrder_Less => left_wins_ = FALSE;
        when NumOrder_Greater => left_wins_ = TRUE;
        when NumOrder_Equal => left_wins_ = right_.negative;
        when NumOrder_None => left_wins_ = NumIsNaN(right_);
    end;
    return NumInherit(if left_wins_ then left_ else right_, left_, right_);
end;

pure func NumMinimum(left_: NumValue, right_: NumValue) => NumValue
begin
    return NumNegate(NumMaximum(NumNegate(left_), NumNegate(right_)));
end;
