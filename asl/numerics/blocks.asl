// PTO-UNIT: {"id":"NUM-BLOCKS","surface":"numerics","classification":["blocks"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES"]}
//
// Block formats, in which a run of narrow elements shares one scale.

constant NumMXBlockSize = 32;
constant NumHiF4BlockSize = 64;

type NumMXValues of array [[NumMXBlockSize]] of NumValue;

type NumMXBlock of record {
    scale: integer,                                 // An E8M0 code.
    elements: array [[NumMXBlockSize]] of integer
};

// NDF-BEGIN: NUM-MX-QUANTIZE-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// The scale of an MX block MUST be the power of two that takes its greatest
// magnitude to the element format's greatest binade, limited to 2^-127..2^127,
// and 2^-127 if every value is zero. Each element MUST be its value over the
// scale, rounded and saturated. A block with a NaN or an infinity MUST have a
// NaN scale and elements of zero.
// NDF-END: NUM-MX-QUANTIZE-001

pure func NumMXQuantize(values_: NumMXValues, format_: NumFormat,
                        rounding_: NumRounding) => NumMXBlock
begin
    let greatest_ = NumNormalRange(format_).item1;
    var block_: NumMXBlock;
    var power_: integer = -127;
    for lane_ = 0 to NumMXBlockSize - 1 do
        let value_ = values_[[lane_]];
        if value_.kind != NumKind_Finite then
            block_.scale = 0xFF;
            return block_;
        elsif value_.significand != 0 then
            power_ = Max(power_, Min(NumBinade(value_) - greatest_, 127));
        end;
    end;

    var control_ = NumIEEE(rounding_);
    control_.saturate = TRUE;
    block_.scale = power_ + 127;
    for lane_ = 0 to NumMXBlockSize - 1 do
        let scaled_ = NumScale(values_[[lane_]], -power_);
        block_.elements[[lane_]] = NumEncode(scaled_, format_, control_).code;
    end;
    return block_;
end;

// NDF-BEGIN: NUM-MX-VALUE-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// An MX element MUST stand for exactly its own value times its E8M0 scale, and
// so for a NaN if the scale is FF.
// NDF-END: NUM-MX-VALUE-001

pure func NumMXValue(code_: integer, format_: NumFormat, scale_: integer) => NumValue
begin
    return NumProduct(NumDecode(code_, format_), NumDecode(scale_, NumFormat_E8M0));
end;

// NDF-BEGIN: NUM-HIF4-VALUE-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// Lane q of a HiF4 block MUST stand for exactly its E1M2 value times a scale
// from the block's 32-bit word. With E in bits 7:2 of the word and M in bits 1:0,
// the scale is (1 + M / 4) * 2^(E - 48), doubled if bit 8 + q DIVRM 8 is set and
// again if bit 16 + q DIVRM 4 is. A low byte of FF MUST make every lane NaN.
// NDF-END: NUM-HIF4-VALUE-001

pure func NumHiF4Value(code_: integer, word_: bits(32), lane_: integer) => NumValue
begin
    return NumProduct(NumDecode(code_, NumFormat_E1M2), NumHiF4Scale(word_, lane_));
end;

pure func NumHiF4Scale(word_: bits(32), lane_: integer) => NumValue
begin
    if word_[7:0] == '11111111' then return NumNaN(); end;
    let doublings_ = UInt(word_[8 + (lane_ DIVRM 8)]) + UInt(word_[16 + (lane_ DIVRM 4)]);
    let base_ = NumFinite(FALSE, UInt('1' :: word_[1:0]), (UInt(word_[7:2]) - 48) - 2);
    return NumScale(base_, doublings_);
end;
