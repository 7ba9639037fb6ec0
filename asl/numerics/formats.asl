// PTO-UNIT: {"id":"NUM-FORMATS","surface":"numerics","classification":["formats"],"depends_on":["NUM-VALUES"]}
//
// The number formats, and the facts about each that the other units need.
// A code is the bit pattern of one number, held as an unsigned integer.

// NDF-BEGIN: NUM-FORMATS-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// The formats MUST have the widths, fields, exponent ranges, largest values and
// special values that this unit tabulates. TF32 and HF32 MUST fill the top of
// 32 bits, and E3M2 and E2M3 the bottom of 8.
// NDF-END: NUM-FORMATS-001

type NumFormat of enumeration {
    NumFormat_FP64, NumFormat_FP32, NumFormat_TF32, NumFormat_HF32, NumFormat_FP16, NumFormat_BF16,
    NumFormat_E5M2, NumFormat_E4M3, NumFormat_E3M2, NumFormat_E2M3, NumFormat_E2M1, NumFormat_E1M2,
    NumFormat_HiF8, NumFormat_E8M0,
    NumFormat_S4, NumFormat_S8, NumFormat_S16, NumFormat_S32, NumFormat_S64,
    NumFormat_U4, NumFormat_U8, NumFormat_U16, NumFormat_U32, NumFormat_U64
};

type NumFamily of enumeration {
    NumFamily_Binary,       // A sign, a biased exponent and a fraction, as in IEEE 754.
    NumFamily_HiF8,         // The further from 1, the fewer fraction bits.
    NumFamily_E8M0,         // Positive powers of two only.
    NumFamily_Integer
};

pure func NumFamilyOf(format_: NumFormat) => NumFamily
begin
    case format_ of
        when NumFormat_FP64, NumFormat_FP32, NumFormat_TF32, NumFormat_HF32, NumFormat_FP16,
             NumFormat_BF16, NumFormat_E5M2, NumFormat_E4M3, NumFormat_E3M2, NumFormat_E2M3,
             NumFormat_E2M1, NumFormat_E1M2 => return NumFamily_Binary;
        when NumFormat_HiF8 => return NumFamily_HiF8;
        when NumFormat_E8M0 => return NumFamily_E8M0;
        otherwise => return NumFamily_Integer;
    end;
end;

// The bits that one code takes up in storage.
pure func NumWidth(format_: NumFormat) => integer {4, 8, 16, 32, 64}
begin
    case format_ of
        when NumFormat_FP64, NumFormat_S64, NumFormat_U64 => return 64;
        when NumFormat_FP32, NumFormat_TF32, NumFormat_HF32, NumFormat_S32,
             NumFormat_U32 => return 32;
        when NumFormat_FP16, NumFormat_BF16, NumFormat_S16, NumFormat_U16 => return 16;
        when NumFormat_E5M2, NumFormat_E4M3, NumFormat_E3M2, NumFormat_E2M3, NumFormat_HiF8,
             NumFormat_E8M0, NumFormat_S8, NumFormat_U8 => return 8;
        when NumFormat_E2M1, NumFormat_E1M2, NumFormat_S4, NumFormat_U4 => return 4;
    end;
end;

// For the binary family: the bits of exponent, of fraction, and unused below them.
pure func NumFields(format_: NumFormat) => (integer, integer, integer)
begin
    case format_ of
        when NumFormat_FP32 => return (8, 23, 0);
        when NumFormat_FP16 => return (5, 10, 0);
        when NumFormat_BF16 => return (8, 7, 0);
        when NumFormat_FP64 => return (11, 52, 0);
        when NumFormat_TF32 => return (8, 10, 13);
        when NumFormat_HF32 => return (8, 11, 12);
        when NumFormat_E5M2 => return (5, 2, 0);
        when NumFormat_E4M3 => return (4, 3, 0);
        when NumFormat_E3M2 => return (3, 2, 0);
        when NumFormat_E2M3 => return (2, 3, 0);
        when NumFormat_E2M1 => return (2, 1, 0);
        when NumFormat_E1M2 => return (1, 2, 0);
    end;
end;

// For every format but the integers: the binades of the least and greatest normal values.
pure func NumNormalRange(format_: NumFormat) => (integer, integer)
begin
    case format_ of
        when NumFormat_FP32, NumFormat_TF32, NumFormat_HF32, NumFormat_BF16 => return (-126, 127);
        when NumFormat_FP16, NumFormat_E5M2 => return (-14, 15);
        when NumFormat_FP64 => return (-1022, 1023);
        when NumFormat_E4M3 => return (-6, 8);
        when NumFormat_E3M2 => return (-2, 4);
        when NumFormat_E2M3, NumFormat_E2M1 => return (0, 2);
        when NumFormat_E1M2 => return (0, 0);
        when NumFormat_HiF8 => return (-15, 15);
        when NumFormat_E8M0 => return (-127, 127);
    end;
end;

pure func NumHasInfinity(format_: NumFormat) => boolean
begin
    return format_ IN {
        NumFormat_FP64, NumFormat_FP32, NumFormat_TF32, NumFormat_HF32, NumFormat_FP16,
        NumFormat_BF16, NumFormat_E5M2, NumFormat_HiF8
    };
end;

pure func NumHasNaN(format_: NumFormat) => boolean
begin
    return NumHasInfinity(format_) || format_ IN {NumFormat_E4M3, NumFormat_E8M0};
end;

pure func NumIsSignedInteger(format_: NumFormat) => boolean
begin
    return format_ IN {NumFormat_S4, NumFormat_S8, NumFormat_S16, NumFormat_S32, NumFormat_S64};
end;

// The least and greatest values of an integer format.
pure func NumIntegerRange(format_: NumFormat) => (integer, integer)
begin
    let width_: integer = NumWidth(format_);
    if NumIsSignedInteger(format_) then
        return (-(1 << (width_ - 1)), (1 << (width_ - 1)) - 1);
    end;
    return (0, (1 << width_) - 1);
end;

// The greatest finite value.
pure func NumLargest(format_: NumFormat) => NumValue
begin
    if NumFamilyOf(format_) == NumFamily_Integer then
        return NumFromInteger(NumIntegerRange(format_).item1);
    end;
    let greatest_ = NumNormalRange(format_).item1;
    if NumFamilyOf(format_) != NumFamily_Binary then return NumFinite(FALSE, 1, greatest_); end;

    // E4M3 gives its last code to NaN.
    let fraction_bits_ = NumFields(format_).item1;
    let significand_ = (2 << fraction_bits_) - (if format_ == NumFormat_E4M3 then 2 else 1);
    return NumFinite(FALSE, significand_, greatest_ - fraction_bits_);
end;

// The fraction bits of a HiF8 value in this binade.
pure func NumHiF8FractionBits(binade_: integer) => integer
begin
    case binade_ of
        when <= -16 => return 0;
        when -3..3 => return 3;
        when -7..7 => return 2;
        otherwise => return 1;
    end;
end;
