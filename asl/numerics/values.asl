// PTO-UNIT: {"id":"NUM-VALUES","surface":"numerics","classification":["values"],"depends_on":[]}
//
// The numerics library computes on exact values, which belong to no format:
//
//     code --NumDecode--> NumValue --NumSum, NumProduct, ...--> NumValue --NumEncode--> code
//
// Nothing is rounded until NumRound or NumEncode is called, so the caller
// chooses where each rounding happens. operations.asl has the usual choices.
//
// The library stands alone, and any specification can include it. Its global
// names start with Num. Its locals end in an underscore, because ASL lets no
// local share its name with a global of the including program.

// NDF-BEGIN: NUM-FLAGS-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A value MUST carry the IEEE 754 exceptions raised on the way to it: those of
// its operands and those of its own operation. Nothing traps.
// NDF-END: NUM-FLAGS-001

type NumFlags of bits(5);

constant NumNoFlags: NumFlags      = '00000';
constant NumInvalid: NumFlags      = '00001';
constant NumDivideByZero: NumFlags = '00010';
constant NumOverflow: NumFlags     = '00100';
constant NumUnderflow: NumFlags    = '01000';
constant NumInexact: NumFlags      = '10000';

type NumKind of enumeration { NumKind_Finite, NumKind_Infinite, NumKind_NaN };

// A finite value has the magnitude significand * 2^exponent, with the
// significand not negative and not normalised. For a NaN that product is its
// fraction field as a number below 1, or zero if it has no payload.
type NumValue of record {
    kind: NumKind,
    negative: boolean,
    significand: integer,
    exponent: integer,
    flags: NumFlags
};

pure func NumFinite(negative_: boolean, significand_: integer, exponent_: integer) => NumValue
begin
    return NumValue {
        kind = NumKind_Finite,
        negative = negative_,
        significand = significand_,
        exponent = exponent_,
        flags = NumNoFlags
    };
end;

pure func NumZero(negative_: boolean) => NumValue
begin
    return NumFinite(negative_, 0, 0);
end;

pure func NumFromInteger(whole_: integer) => NumValue
begin
    return NumFinite(whole_ < 0, Abs(whole_), 0);
end;

pure func NumInfinity(negative_: boolean) => NumValue
begin
    var value_ = NumZero(negative_);
    value_.kind = NumKind_Infinite;
    return value_;
end;

// A NaN without a payload.
pure func NumNaN() => NumValue
begin
    var value_ = NumZero(FALSE);
    value_.kind = NumKind_NaN;
    return value_;
end;

// The same value with more flags.
pure func NumRaise(value_: NumValue, flags_: NumFlags) => NumValue
begin
    var raised_ = value_;
    raised_.flags = value_.flags OR flags_;
    return raised_;
end;

// NDF-BEGIN: NUM-VALUES-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// A value MUST be finite, infinite or NaN, and have a sign even if it is zero.
// NumNegate and NumAbsolute MUST change only that sign, and NumScale only the
// magnitude of a finite value, by an exact power of two.
// NDF-END: NUM-VALUES-001

pure func NumIsNaN(value_: NumValue) => boolean
begin
    return value_.kind == NumKind_NaN;
end;

pure func NumIsInfinite(value_: NumValue) => boolean
begin
    return value_.kind == NumKind_Infinite;
end;

pure func NumIsZero(value_: NumValue) => boolean
begin
    return value_.kind == NumKind_Finite && value_.significand == 0;
end;

pure func NumNegate(value_: NumValue) => NumValue
begin
    var negated_ = value_;
    negated_.negative = !value_.negative;
    return negated_;
end;

pure func NumAbsolute(value_: NumValue) => NumValue
begin
    var absolute_ = value_;
    absolute_.negative = FALSE;
    return absolute_;
end;

// value * 2^power
pure func NumScale(value_: NumValue, power_: integer) => NumValue
begin
    var scaled_ = value_;
    if value_.kind == NumKind_Finite then scaled_.exponent = value_.exponent + power_; end;
    return scaled_;
end;

// floor(log2 |value|), for a finite value that is not zero.
pure func NumBinade(value_: NumValue) => integer
begin
    return value_.exponent + FloorLog2(value_.significand);
end;

// floor(|value| / 2^unit), for a finite value.
pure func NumUnits(value_: NumValue, unit_: integer) => integer
begin
    let shift_ = value_.exponent - unit_;
    return if shift_ >= 0 then value_.significand << shift_ else value_.significand >> -shift_;
end;

// A finite value without its fraction.
pure func NumToInteger(value_: NumValue) => integer
begin
    let magnitude_ = NumUnits(value_, 0);
    return if value_.negative then -magnitude_ else magnitude_;
end;
