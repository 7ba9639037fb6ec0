// PTO-UNIT: {"id":"NUM-CONTROLS","surface":"numerics","classification":["controls"],"depends_on":["NUM-VALUES"]}
//
// The choices that a caller makes about rounding and special values. For any
// but the IEEE 754 defaults, start from NumIEEE() and assign to its fields.

// NDF-BEGIN: NUM-ROUNDING-MODES-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A value between two neighbours MUST become the one that its mode names. Even
// and odd refer to the last bit of a neighbour's code; up and down are towards
// positive and negative infinity.
// NDF-END: NUM-ROUNDING-MODES-001

type NumRounding of enumeration {
    NumRounding_TiesToEven,
    NumRounding_TiesAway,
    NumRounding_TiesUp,
    NumRounding_TowardZero,
    NumRounding_Down,
    NumRounding_Up,
    NumRounding_ToOdd
};

// What becomes of a result below the least normal value.
type NumTinyRule of enumeration {
    NumTiny_Keep,
    NumTiny_FlushAfterRounding,     // Zero if still tiny once rounded to full precision.
    NumTiny_FlushBeforeRounding     // Zero if the exact value is tiny.
};

// What becomes of a NaN result.
type NumNaNRule of enumeration {
    NumNaN_Canonical,
    NumNaN_Propagate,               // It keeps its sign and payload.
    NumNaN_Zero
};

type NumControl of record {
    rounding: NumRounding,
    saturate: boolean,
    flush_inputs: boolean,          // Denormals are zero.
    tiny: NumTinyRule,              // Flush to zero.
    nan: NumNaNRule
};

pure func NumIEEE(rounding_: NumRounding) => NumControl
begin
    return NumControl {
        rounding = rounding_,
        saturate = FALSE,
        flush_inputs = FALSE,
        tiny = NumTiny_Keep,
        nan = NumNaN_Canonical
    };
end;

pure func NumIEEE() => NumControl
begin
    return NumIEEE(NumRounding_TiesToEven);
end;

// Whether a magnitude that lies `rest_` beyond one neighbour goes to the next,
// which is 2 * `half_` beyond. `odd_` is about the first, and `rest_` is not zero.
pure func NumRoundsAway(rounding_: NumRounding, negative_: boolean, odd_: boolean,
                        rest_: integer, half_: integer) => boolean
begin
    case rounding_ of
        when NumRounding_TiesToEven => return rest_ > half_ || (rest_ == half_ && odd_);
        when NumRounding_TiesAway => return rest_ >= half_;
        when NumRounding_TiesUp => return rest_ > half_ || (rest_ == half_ && !negative_);
        when NumRounding_TowardZero => return FALSE;
        when NumRounding_Down => return negative_;
        when NumRounding_Up => return !negative_;
        when NumRounding_ToOdd => return !odd_;
    end;
end;

// A finite value rounded to a whole multiple of 2^unit.
pure func NumRoundToUnit(value_: NumValue, unit_: integer, rounding_: NumRounding) => NumValue
begin
    let dropped_ = unit_ - value_.exponent;
    if dropped_ <= 0 then return value_; end;

    var kept_ = value_.significand >> dropped_;
    var flags_ = value_.flags;
    let rest_ = value_.significand - (kept_ << dropped_);
    if rest_ != 0 then
        flags_ = flags_ OR NumInexact;
        let half_ = 1 << (dropped_ - 1);
        if NumRoundsAway(rounding_, value_.negative, kept_ MOD 2 == 1, rest_, half_) then
            kept_ = kept_ + 1;
        end;
    end;
    return NumValue {
        kind = NumKind_Finite,
        negative = value_.negative,
        significand = kept_,
        exponent = unit_,
        flags = flags_
    };
end;
