// PTO-UNIT: {"id":"NUM-OPERATIONS","surface":"numerics","classification":["operations"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-FUNCTIONS","NUM-ROUNDING","NUM-VALUES"]}
//
// Whole operations, from codes to a code, each with one rounding:
//
//     NumAdd(0x3C00, 0x3C00, NumFormat_FP16, NumIEEE()).code       // 0x4000
//
// In an inner loop, decode the operands once with NumOperand, step with
// NumMultiplyAdd, and call NumPack at the end.

type NumResult of record {
    code: integer,
    flags: NumFlags
};

// NDF-BEGIN: NUM-FLUSH-INPUTS-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// If the control flushes inputs, a subnormal operand MUST count as a zero of
// its own sign, and raise nothing. Integers and E8M0 have no subnormals.
// NDF-END: NUM-FLUSH-INPUTS-001

pure func NumOperand(code_: integer, format_: NumFormat, control_: NumControl) => NumValue
begin
    let value_ = NumDecode(code_, format_);
    if control_.flush_inputs && NumIsSubnormal(value_, format_) then
        return NumZero(value_.negative);
    end;
    return value_;
end;

pure func NumIsSubnormal(value_: NumValue, format_: NumFormat) => boolean
begin
    return value_.kind == NumKind_Finite && value_.significand != 0
        && NumFamilyOf(format_) != NumFamily_Integer
        && NumBinade(value_) < NumNormalRange(format_).item0;
end;

// NDF-BEGIN: NUM-OPERATIONS-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// Each operation on codes MUST read its operands under [[NUM-FLUSH-INPUTS-001]],
// apply [[NUM-ROUND-001]] once to the unrounded result, and give that value's
// code with every flag raised on the way.
// NDF-END: NUM-OPERATIONS-001

pure func NumEncode(value_: NumValue, format_: NumFormat, control_: NumControl) => NumResult
begin
    let rounded_ = NumRound(value_, format_, control_);
    return NumResult { code = NumPack(rounded_, format_), flags = rounded_.flags };
end;

pure func NumConvert(code_: integer, from_: NumFormat, to_: NumFormat,
                     control_: NumControl) => NumResult
begin
    return NumEncode(NumOperand(code_, from_, control_), to_, control_);
end;

pure func NumAdd(left_: integer, right_: integer, format_: NumFormat,
                 control_: NumControl) => NumResult
begin
    let sum_ = NumSum(NumOperand(left_, format_, control_),
                      NumOperand(right_, format_, control_), control_.rounding);
    return NumEncode(sum_, format_, control_);
end;

pure func NumSubtract(left_: integer, right_: integer, format_: NumFormat,
                      control_: NumControl) => NumResult
begin
    let difference_ = NumDifference(NumOperand(left_, format_, control_),
                                    NumOperand(right_, format_, control_), control_.rounding);
    return NumEncode(difference_, format_, control_);
end;

pure func NumMultiply(left_: integer, right_: integer, format_: NumFormat,
                      control_: NumControl) => NumResult
begin
    let product_ = NumProduct(NumOperand(left_, format_, control_),
                              NumOperand(right_, format_, control_));
    return NumEncode(product_, format_, control_);
end;

pure func NumDivide(left_: integer, right_: integer, format_: NumFormat,
                    control_: NumControl) => NumResult
begin
    let quotient_ = NumQuotient(NumOperand(left_, format_, control_),
                                NumOperand(right_, format_, control_));
    return NumEncode(quotient_, format_, control_);
end;

pure func NumExp(code_: integer, format_: NumFormat, control_: NumControl) => NumResult
begin
    return NumEncode(NumExponential(NumOperand(code_, format_, control_)), format_, control_);
end;

pure func NumErf(code_: integer, format_: NumFormat, control_: NumControl) => NumResult
begin
    return NumEncode(NumErrorFunction(NumOperand(code_, format_, control_)), format_, control_);
end;

// NDF-BEGIN: NUM-FUSED-001
// ndf: kind=executable level=L3 layer=numerics status=accepted
// A multiply-add MUST round left * right + addend once. The product MUST NOT be
// rounded, overflow or underflow by itself.
// NDF-END: NUM-FUSED-001

// On values, which may come from any formats.
pure func NumMultiplyAdd(left_: NumValue, right_: NumValue, addend_: NumValue,
                         format_: NumFormat, control_: NumControl) => NumValue
begin
    let exact_ = NumSum(NumProduct(left_, right_), addend_, control_.rounding);
    return NumRound(exact_, format_, control_);
end;

// On codes of one format.
pure func NumFusedMultiplyAdd(left_: integer, right_: integer, addend_: integer,
                              format_: NumFormat, control_: NumControl) => NumResult
begin
    let rounded_ = NumMultiplyAdd(NumOperand(left_, format_, control_),
                                  NumOperand(right_, format_, control_),
                                  NumOperand(addend_, format_, control_), format_, control_);
    return NumResult { code = NumPack(rounded_, format_), flags = rounded_.flags };
end;
