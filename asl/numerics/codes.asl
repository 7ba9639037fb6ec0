// PTO-UNIT: {"id":"NUM-CODES","surface":"numerics","classification":["codes"],"depends_on":["NUM-FORMATS","NUM-VALUES"]}
//
// From a code to its value and back, with no rounding in either direction.

// NDF-BEGIN: NUM-DECODE-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// NumDecode MUST give the exact value of a code, and ignore the bits that its
// format does not use. A NaN whose format has payloads MUST keep its sign and
// payload, and MUST raise invalid if it is signalling.
// NDF-END: NUM-DECODE-001

pure func NumDecode(code_: integer, format_: NumFormat) => NumValue
begin
    case NumFamilyOf(format_) of
        when NumFamily_Binary => return NumDecodeBinary(code_, format_);
        when NumFamily_HiF8 => return NumDecodeHiF8(code_[7:0]);
        when NumFamily_E8M0 =>
            let biased_ = UInt(code_[7:0]);
            return if biased_ == 0xFF then NumNaN() else NumFinite(FALSE, 1, biased_ - 127);
        when NumFamily_Integer => return NumFromInteger(NumDecodeInteger(code_, format_));
    end;
end;

// The number of an integer format that equals `code_` modulo 2^width.
pure func NumDecodeInteger(code_: integer, format_: NumFormat) => integer
begin
    let width_ = NumWidth(format_);
    if NumIsSignedInteger(format_) then return SInt(code_[0 +: width_]); end;
    return UInt(code_[0 +: width_]);
end;

pure func NumDecodeBinary(code_: integer, format_: NumFormat) => NumValue
begin
    let (exponent_bits_, fraction_bits_, unused_bits_) = NumFields(format_);
    let (least_, greatest_) = NumNormalRange(format_);
    let one_ = 1 << fraction_bits_;
    let fraction_ = (code_ >> unused_bits_) MOD one_;
    let upper_ = code_ >> (unused_bits_ + fraction_bits_);
    let biased_ = upper_ MOD (1 << exponent_bits_);
    let negative_ = (upper_ >> exponent_bits_) MOD 2 == 1;

    if biased_ == 0 then return NumFinite(negative_, fraction_, least_ - fraction_bits_); end;
    let binade_ = least_ + (biased_ - 1);
    if format_ == NumFormat_E4M3 && code_[6:0] == '1111111' then return NumNaN(); end;
    if binade_ <= greatest_ then
        return NumFinite(negative_, one_ + fraction_, binade_ - fraction_bits_);
    end;
    if fraction_ == 0 then return NumInfinity(negative_); end;
    return NumValue {
        kind = NumKind_NaN,
        negative = negative_,
        significand = fraction_,
        exponent = -fraction_bits_,
        flags = if 2 * fraction_ < one_ then NumInvalid else NumNoFlags
    };
end;

// NDF-BEGIN: NUM-HIF8-001
// ndf: kind=contract level=L1 layer=numerics status=accepted
// After the sign of a HiF8 code, the prefixes 11, 10, 01, 001 and 0001 MUST
// announce an exponent of 4, 3, 2, 1 and 0 bits, and the rest is the fraction.
// The exponent is a sign and then a magnitude without its leading 1. The
// prefix 0000 followed by F MUST mean 2^(F - 23), except that 00 is the only
// zero and 80 is NaN. 6F and EF MUST be the infinities.
// NDF-END: NUM-HIF8-001

pure func NumDecodeHiF8(code_: bits(8)) => NumValue
begin
    let negative_ = code_[7] == '1';
    case code_ of
        when '0 0000 000' => return NumZero(FALSE);
        when '1 0000 000' => return NumNaN();
        when 'x 11 0111 1' => return NumInfinity(negative_);
        when 'x 0000 xxx' => return NumFinite(negative_, 1, UInt(code_[2:0]) - 23);
        when 'x 0001 xxx' => return NumHiF8Normal(code_, '0', 0);
        when 'x 001 x xxx' => return NumHiF8Normal(code_, code_[3], 1);
        when 'x 01 xx xxx' => return NumHiF8Normal(code_, code_[4], UInt('1' :: code_[3]));
        when 'x 10 xxx xx' => return NumHiF8Normal(code_, code_[4], UInt('1' :: code_[3:2]));
        when 'x 11 xxxx x' => return NumHiF8Normal(code_, code_[4], UInt('1' :: code_[3:1]));
    end;
end;

pure func NumHiF8Normal(code_: bits(8), exponent_sign_: bit, distance_: integer) => NumValue
begin
    let binade_ = if exponent_sign_ == '1' then -distance_ else distance_;
    let fraction_bits_ = NumHiF8FractionBits(binade_);
    let one_ = 1 << fraction_bits_;
    return NumFinite(code_[7] == '1', one_ + (UInt(code_) MOD one_), binade_ - fraction_bits_);
end;

// NDF-BEGIN: NUM-PACK-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// Given a value that a format can hold, NumPack MUST give its code, with every
// unused bit zero. A NaN MUST come out quiet, with as much of the top of its
// payload as fits. Without a payload it is the canonical NaN: 7F in E4M3, 80 in
// HiF8, FF in E8M0, and elsewhere positive with only the quiet bit set.
// NDF-END: NUM-PACK-001

pure func NumPack(value_: NumValue, format_: NumFormat) => integer
begin
    case NumFamilyOf(format_) of
        when NumFamily_Binary => return NumPackBinary(value_, format_);
        when NumFamily_HiF8 => return UInt(NumPackHiF8(value_));
        when NumFamily_E8M0 => return if NumIsNaN(value_) then 0xFF else NumBinade(value_) + 127;
        when NumFamily_Integer => return NumToInteger(value_) MOD (1 << NumWidth(format_));
    end;
end;

pure func NumPackBinary(value_: NumValue, format_: NumFormat) => integer
begin
    let (exponent_bits_, fraction_bits_, unused_bits_) = NumFields(format_);
    var magnitude_: integer = 0;
    if value_.kind != NumKind_Finite then
        if format_ == NumFormat_E4M3 then return 0x7F; end;
        magnitude_ = ((1 << exponent_bits_) - 1) << fraction_bits_;
        if NumIsNaN(value_) then
            let quiet_ = 1 << (fraction_bits_ - 1);
            magnitude_ = magnitude_ + quiet_ + (NumUnits(value_, -fraction_bits_) MOD quiet_);
        end;
    elsif value_.significand != 0 then
        // The leading 1 of a normal value carries into the exponent field.
        let least_ = NumNormalRange(format_).item0;
        let binade_ = Max(NumBinade(value_), least_);
        let significand_ = NumUnits(value_, binade_ - fraction_bits_);
        magnitude_ = ((binade_ - least_) << fraction_bits_) + significand_;
    end;
    let sign_ = if value_.negative then 1 << (exponent_bits_ + fraction_bits_) else 0;
    return (sign_ + magnitude_) << unused_bits_;
end;

pure func NumPackHiF8(value_: NumValue) => bits(8)
begin
    let sign_ = if value_.negative then '1' else '0';
    if NumIsNaN(value_) then return '1 0000 000'; end;
    if NumIsZero(value_) then return '0 0000 000'; end;
    if NumIsInfinite(value_) then return sign_ :: '11 0111 1'; end;

    let binade_ = NumBinade(value_);
    let exponent_sign_ = if binade_ < 0 then '1' else '0';
    let distance_ = Abs(binade_);
    let eighths_ = NumUnits(value_, binade_ - 3);
    case distance_ of
        when 0 => return sign_ :: '0001' :: eighths_[2:0];
        when 1 => return sign_ :: '001' :: exponent_sign_ :: eighths_[2:0];
        when 2..3 => return sign_ :: '01' :: exponent_sign_ :: distance_[0] :: eighths_[2:0];
        when 4..7 => return sign_ :: '10' :: exponent_sign_ :: distance_[1:0] :: eighths_[2:1];
        when 8..15 => return sign_ :: '11' :: exponent_sign_ :: distance_[2:0] :: eighths_[2];
        otherwise => return sign_ :: '0000' :: (binade_ + 23)[2:0];
    end;
end;

// NDF-BEGIN: NUM-LANES-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// Codes packed into a word MUST be numbered from its low end, so of two 4-bit
// codes in a byte the even one is the low nibble. NumLane MUST read one, and
// NumWithLane replace one and keep the rest.
// NDF-END: NUM-LANES-001

pure func NumLane(word_: integer, lane_: integer, format_: NumFormat) => integer
begin
    let width_ = NumWidth(format_);
    return UInt(word_[lane_ * width_ +: width_]);
end;

pure func NumWithLane(word_: integer, lane_: integer, format_: NumFormat, code_: integer) => integer
begin
    let change_ = NumLane(code_, 0, format_) - NumLane(word_, lane_, format_);
    return word_ + (change_ << (lane_ * NumWidth(format_)));
end;
