// Real arithmetic for the matrix and element-wise operations of pto-spec 0.58.3,
// whose own profile does integer arithmetic on the bits of floats.
//
// This is a patch: each function whose name does not start with Ieee replaces
// the hook of that name. Give it after the files of asl/numerics/. It follows
// pto-spec's description of its hardware profile, and is not part of that project.

// Matrix products. Upstream's post-processing is already numeric, and stays.

pure func TileProfileMatrixAccumulate(
    sum_: Word, left_: Word, right_: Word, sum_type_: TileDataType,
    left_type_: TileDataType, right_type_: TileDataType, control_: NumericExecutionControl) => Word
begin
    let product_ = NumProduct(IeeeValue(left_, left_type_), IeeeValue(right_, right_type_));
    return IeeeAddTo(sum_, sum_type_, product_, IeeeControl(control_));
end;

pure func TileProfileMatrixScaledAccumulate(
    sum_: Word, left_: Word, right_: Word, left_scale_: Word, right_scale_: Word,
    left_is_scaled_: boolean, right_is_scaled_: boolean,
    sum_type_: TileDataType, left_type_: TileDataType, right_type_: TileDataType,
    left_scale_type_: TileDataType, right_scale_type_: TileDataType) => Word
begin
    var product_ = NumProduct(IeeeValue(left_, left_type_), IeeeValue(right_, right_type_));
    if left_is_scaled_ then
        product_ = NumProduct(product_, IeeeValue(left_scale_, left_scale_type_));
    end;
    if right_is_scaled_ then
        product_ = NumProduct(product_, IeeeValue(right_scale_, right_scale_type_));
    end;
    return IeeeAddTo(sum_, sum_type_, product_, NumIEEE());
end;

pure func TileProfileMatrixBias(sum_: Word, bias_: Word, sum_type_: TileDataType,
                                bias_type_: TileDataType) => Word
begin
    return IeeeAddTo(sum_, sum_type_, IeeeValue(bias_, bias_type_), NumIEEE());
end;

pure func IeeeAddTo(sum_: Word, type_: TileDataType, term_: NumValue, control_: NumControl) => Word
begin
    let exact_ = NumSum(IeeeValue(sum_, type_), term_, control_.rounding);
    return IeeeResult(exact_, type_, control_).item0;
end;

// Element-wise operations. Tiles share the first two hooks with scalar instructions,
// and reductions and broadcasts reach them too.

pure func ScalarFPBinaryProfile(operation_: FloatingBinaryOperation, mode_: NumericRoundingMode,
                                type_code_: bits(5), left_: Word, right_: Word) => (Word, bits(5))
begin
    let type_ = TileDataTypeFromEncoding(type_code_ as TileDataTypeEncoding);
    let (x_, y_) = (IeeeValue(left_, type_), IeeeValue(right_, type_));
    let rounding_ = IeeeRounding(mode_);
    var exact_: NumValue;
    case operation_ of
        when FloatingBinary_ADD => exact_ = NumSum(x_, y_, rounding_);
        when FloatingBinary_SUB => exact_ = NumDifference(x_, y_, rounding_);
        when FloatingBinary_MUL => exact_ = NumProduct(x_, y_);
        when FloatingBinary_DIV => exact_ = NumQuotient(x_, y_);
        when FloatingBinary_MIN => exact_ = NumMinimum(x_, y_);
        when FloatingBinary_MAX => exact_ = NumMaximum(x_, y_);
    end;
    return IeeeResult(exact_, type_, NumIEEE(rounding_));
end;

pure func ScalarFPFusedProfile(operation_: FloatingFusedOperation, mode_: NumericRoundingMode,
                               type_code_: bits(5), addend_: Word, left_: Word,
                               right_: Word) => (Word, bits(5))
begin
    let type_ = TileDataTypeFromEncoding(type_code_ as TileDataTypeEncoding);
    var product_ = NumProduct(IeeeValue(left_, type_), IeeeValue(right_, type_));
    var term_ = IeeeValue(addend_, type_);
    if operation_ IN {FloatingFused_NMADD, FloatingFused_NMSUB} then
        product_ = NumNegate(product_);
    end;
    if operation_ IN {FloatingFused_MSUB, FloatingFused_NMADD} then term_ = NumNegate(term_); end;
    let rounding_ = IeeeRounding(mode_);
    return IeeeResult(NumSum(product_, term_, rounding_), type_, NumIEEE(rounding_));
end;

pure func TileProfileUnary(operation_: TileUnaryOperation, type_: TileDataType,
                           word_: Word) => (Word, bits(5))
begin
    let x_ = IeeeValue(word_, type_);
    var exact_: NumValue;
    case operation_ of
        when TileUnary_EXP => exact_ = NumExponential(x_);
        when TileUnary_LOG => exact_ = NumLogarithm(x_);
        when TileUnary_SQRT => exact_ = NumSquareRoot(x_);
        when TileUnary_RECIP => exact_ = NumQuotient(NumFromInteger(1), x_);
        when TileUnary_RSQRT => exact_ = NumQuotient(NumFromInteger(1), NumSquareRoot(x_));
        otherwise =>
            // The rest need no rounding, and upstream defines them.
            let (result_, invalid_) = TileFixedUnaryValue(operation_, type_, word_);
            return (result_, if invalid_ then NumInvalid else NumNoFlags);
    end;
    return IeeeResult(exact_, type_, NumIEEE());
end;

// The operands are already FP32, and the difference is rounded.
pure func TileProfileMixedExpdifFP32(source_type_: TileDataType, left_: Word,
                                     right_: Word) => (Word, bits(5))
begin
    let type_ = TileDataType_FP32;
    let exact_ = NumDifference(IeeeValue(left_, type_), IeeeValue(right_, type_),
                               NumRounding_TiesToEven);
    let difference_ = NumRound(exact_, NumFormat_FP32, NumIEEE());
    return IeeeResult(NumExponential(difference_), type_, NumIEEE());
end;

pure func TileProfileFloatingModulo(type_: TileDataType, left_: Word, right_: Word) => Word
begin
    let exact_ = IeeeModulo(IeeeValue(left_, type_), IeeeValue(right_, type_));
    return IeeeResult(exact_, type_, NumIEEE()).item0;
end;

pure func TileProfileFloatingModuloFlags(type_: TileDataType, left_: Word, right_: Word) => bits(5)
begin
    let exact_ = IeeeModulo(IeeeValue(left_, type_), IeeeValue(right_, type_));
    return IeeeResult(exact_, type_, NumIEEE()).item1;
end;

// The result has the divisor's sign, as upstream's integer modulo has.
pure func IeeeModulo(x_: NumValue, y_: NumValue) => NumValue
begin
    if NumIsNaN(x_) || NumIsNaN(y_) then return NumPickNaN(x_, y_); end;
    if NumIsInfinite(x_) || NumIsZero(y_) then return NumInvalidResult(); end;

    var rest_ = x_;
    if !NumIsInfinite(y_) then
        let unit_ = Min(x_.exponent, y_.exponent);
        rest_ = NumFinite(x_.negative, NumUnits(x_, unit_) MOD NumUnits(y_, unit_), unit_);
    end;
    if NumIsZero(rest_) then return NumZero(y_.negative); end;
    return if x_.negative == y_.negative then rest_ else NumSum(rest_, y_, NumRounding_TiesToEven);
end;

pure func TileProfileConvert(word_: Word, source_type_: TileDataType, type_: TileDataType,
                             upstream_: NumericExecutionControl) => (Word, bits(5))
begin
    var control_ = IeeeControl(upstream_);
    if control_.saturate then control_.nan = NumNaN_Zero; end;
    return IeeeResult(IeeeValue(word_, source_type_), type_, control_);
end;

// Whether the left operand is the greater, or the lesser. A NaN never wins against a number.
pure func TileProfileOrderLeft(left_: Word, right_: Word, greater_: boolean,
                               type_: TileDataType) => boolean
begin
    let (x_, y_) = (IeeeValue(left_, type_), IeeeValue(right_, type_));
    let winner_ = if greater_ then NumMaximum(x_, y_) else NumMinimum(x_, y_);
    return NumIsNaN(y_)
        || (NumCompare(winner_, x_) == NumOrder_Equal && winner_.negative == x_.negative);
end;

pure func TileProfileValueIsNaN(word_: Word, type_: TileDataType) => boolean
begin
    return NumIsNaN(IeeeValue(word_, type_));
end;

// Between upstream's words and names and the library's. The two number their flags alike.

pure func IeeeValue(word_: Word, type_: TileDataType) => NumValue
begin
    return NumDecode(UInt(word_), IeeeFormat(type_));
end;

// Upstream extends the sign of a signed integer through its word.
pure func IeeeResult(exact_: NumValue, type_: TileDataType, control_: NumControl) => (Word, bits(5))
begin
    let format_ = IeeeFormat(type_);
    let result_ = NumEncode(exact_, format_, control_);
    let code_ =
        if NumIsSignedInteger(format_) then NumDecodeInteger(result_.code, format_)
        else result_.code;
    return (code_[0 +: PTO_XLEN], result_.flags);
end;

pure func IeeeControl(upstream_: NumericExecutionControl) => NumControl
begin
    var control_ = NumIEEE(IeeeRounding(upstream_.rounding_mode));
    control_.saturate = upstream_.saturating;
    return control_;
end;

pure func IeeeRounding(mode_: NumericRoundingMode) => NumRounding
begin
    case mode_ of
        when NumericRound_RNE => return NumRounding_TiesToEven;
        when NumericRound_RNA => return NumRounding_TiesAway;
        when NumericRound_RHB => return NumRounding_TiesUp;
        when NumericRound_RTZ => return NumRounding_TowardZero;
        when NumericRound_RTM => return NumRounding_Down;
        when NumericRound_RTP => return NumRounding_Up;
        when NumericRound_RTO => return NumRounding_ToOdd;
    end;
end;

pure func IeeeFormat(type_: TileDataType) => NumFormat
begin
    case type_ of
        when TileDataType_FP64 => return NumFormat_FP64;
        when TileDataType_FP32 => return NumFormat_FP32;
        when TileDataType_TF32 => return NumFormat_TF32;
        when TileDataType_HF32 => return NumFormat_HF32;
        when TileDataType_FP16 => return NumFormat_FP16;
        when TileDataType_BF16 => return NumFormat_BF16;
        when TileDataType_HiF8 => return NumFormat_HiF8;
        when TileDataType_E4M3 => return NumFormat_E4M3;
        when TileDataType_E5M2 => return NumFormat_E5M2;
        when TileDataType_E8M0 => return NumFormat_E8M0;
        when TileDataType_E3M2 => return NumFormat_E3M2;
        when TileDataType_E2M3 => return NumFormat_E2M3;
        when TileDataType_E2M1X2 => return NumFormat_E2M1;
        when TileDataType_E1M2X2, TileDataType_HiF4X2 => return NumFormat_E1M2;
        when TileDataType_S4X2 => return NumFormat_S4;
        when TileDataType_S8 => return NumFormat_S8;
        when TileDataType_S16 => return NumFormat_S16;
        when TileDataType_S32 => return NumFormat_S32;
        when TileDataType_S64 => return NumFormat_S64;
        when TileDataType_U4X2 => return NumFormat_U4;
        when TileDataType_U8 => return NumFormat_U8;
        when TileDataType_U16 => return NumFormat_U16;
        when TileDataType_U32 => return NumFormat_U32;
        when TileDataType_U64 => return NumFormat_U64;
    end;
end;
