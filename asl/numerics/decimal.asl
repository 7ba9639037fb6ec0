// PTO-UNIT: {"id":"NUM-DECIMAL","surface":"numerics","classification":["decimal"],"depends_on":["NUM-FUNCTIONS","NUM-VALUES"]}
//
// Values as people write and read them. ASL's reals are slow, so these are for
// tests and for exploring.

// NDF-BEGIN: NUM-FROM-REAL-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumFromReal MUST give a value that rounds as the real does, and +0 for zero.
// NDF-END: NUM-FROM-REAL-001

pure func NumFromReal(real_: real) => NumValue
begin
    if real_ == 0.0 then return NumZero(FALSE); end;
    let unit_ = ILog2(Abs(real_)) - NumWorkingBits;
    let scaled_ = Abs(real_) / (2.0 ^ unit_);
    let units_ = RoundDown(scaled_);
    return NumApproximate(real_ < 0.0, units_, unit_, Real(units_) == scaled_);
end;

// NDF-BEGIN: NUM-TEXT-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumText MUST give every decimal digit of a finite value, with no point if it
// is whole, or else inf or nan. A negative value but a NaN MUST have a minus sign.
// NDF-END: NUM-TEXT-001

pure func NumText(value_: NumValue) => string
begin
    if NumIsNaN(value_) then return "nan"; end;
    let sign_ = if value_.negative then "-" else "";
    if NumIsInfinite(value_) then return sign_ ++ "inf"; end;

    // A fraction of n bits has at most n digits.
    let places_ = Max(-value_.exponent, 0);
    var fraction_ = value_.significand MOD (1 << places_);
    var text_ = sign_ ++ NumUnits(value_, 0) ++ (if fraction_ == 0 then "" else ".");
    for place_ = 1 to places_ do
        if fraction_ != 0 then text_ = text_ ++ ((10 * fraction_) >> places_); end;
        fraction_ = (10 * fraction_) MOD (1 << places_);
    end;
    return text_;
end;
