// PTO-UNIT: {"id":"ENGINE-EPILOGUE","surface":"engine","classification":["epilogue"],"depends_on":["ENGINE-FACTORS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-FUNCTIONS","NUM-OPERATIONS","NUM-ROUNDING","NUM-VALUES"]}
//
// What a GEMM kernel does with its finished sums:
//
//     D = convert(activation(beta * C + (alpha * sum + bias)))
//
// This is software that runs beside the matrix instructions. The libraries of Xe and
// the PPU have it in common, and it serves for AMX too. How it rounds is up to their
// compilers, so every rounding here is a hook.

type EngineBias of enumeration { EngineBias_None, EngineBias_PerRow, EngineBias_PerColumn };

type EngineActivation of enumeration {
    EngineActivation_None, EngineActivation_ReLU, EngineActivation_SiLU, EngineActivation_GELU
};

type EngineEpilogue of record {
    sum_format: NumFormat,      // Of the sums and of C.
    compute_format: NumFormat,  // Of alpha, beta, the bias and every step.
    output_format: NumFormat,
    alpha: integer,
    beta: integer,
    bias: EngineBias,
    activation: EngineActivation
};

// NDF-BEGIN: ENGINE-EPILOGUE-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// Each sum, and each element of C, MUST be rounded to the compute type. Then
// t = alpha * sum + bias and z = beta * C + t MUST each be one call of
// EngineMultiplyAddHook, which by default rounds once, to nearest even. The bias
// MUST be that of the element's row or column. If beta is zero, z MUST be t
// whatever C holds.
// NDF-END: ENGINE-EPILOGUE-001

// `sums`, `c` and the result are images in the order of rows.
func EngineFinish(epilogue: EngineEpilogue, rows: integer, columns: integer, sums: integer,
                  c: integer, biases: integer) => integer
begin
    let compute = epilogue.compute_format;
    let (alpha, beta) = (NumDecode(epilogue.alpha, compute), NumDecode(epilogue.beta, compute));
    var d: integer = 0;
    for index = 0 to rows * columns - 1 do
        let bias = EngineBiasAt(epilogue, biases, index DIVRM columns, index MOD columns);
        var z = EngineMultiplyAddHook(alpha, EngineTerm(epilogue, sums, index), bias, compute);
        if !NumIsZero(beta) then
            z = EngineMultiplyAddHook(beta, EngineTerm(epilogue, c, index), z, compute);
        end;
        let activated = EngineActivate(epilogue.activation, z, compute);
        let code = EngineOutputHook(activated, epilogue.output_format);
        d = NumWithLane(d, index, epilogue.output_format, code);
    end;
    return d;
end;

pure func EngineTerm(epilogue: EngineEpilogue, image: integer, index: integer) => NumValue
begin
    let value = NumDecode(NumLane(image, index, epilogue.sum_format), epilogue.sum_format);
    return EngineRound(value, epilogue.compute_format);
end;

pure func EngineBiasAt(epilogue: EngineEpilogue, biases: integer, row: integer,
                       column: integer) => NumValue
begin
    // Adding -0 changes nothing, not even the sign of a zero.
    if epilogue.bias == EngineBias_None then return NumZero(TRUE); end;
    let index = if epilogue.bias == EngineBias_PerRow then row else column;
    return NumDecode(NumLane(biases, index, epilogue.compute_format), epilogue.compute_format);
end;

pure func EngineRound(value: NumValue, format: NumFormat) => NumValue
begin
    return NumRound(value, format, NumIEEE());
end;

impdef func EngineMultiplyAddHook(left: NumValue, right: NumValue, addend: NumValue,
                                  format: NumFormat) => NumValue
begin
    return NumMultiplyAdd(left, right, addend, format, NumIEEE());
end;

// NDF-BEGIN: ENGINE-ACTIVATION-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// ReLU MUST give +0 for z below zero, and else z, even if it is NaN. SiLU MUST be
// z / (1 + e^-z), and GELU z / 2 * (1 + erf(z * r)) where r is the reciprocal of
// the root of 2. Each step, and r, MUST be rounded to the compute type. By default
// EngineExpHook and EngineErfHook MUST round correctly.
// NDF-END: ENGINE-ACTIVATION-001

func EngineActivate(activation: EngineActivation, z: NumValue, format: NumFormat) => NumValue
begin
    case activation of
        when EngineActivation_None =>
            return z;
        when EngineActivation_ReLU =>
            return if NumCompare(z, NumZero(FALSE)) == NumOrder_Less then NumZero(FALSE) else z;
        when EngineActivation_SiLU =>
            let divisor = EngineOnePlus(EngineExpHook(NumNegate(z), format), format);
            return EngineRound(NumQuotient(z, divisor), format);
        when EngineActivation_GELU =>
            let r = EngineRound(NumSquareRoot(NumFinite(FALSE, 1, -1)), format);
            let erf = EngineErfHook(EngineRound(NumProduct(z, r), format), format);
            let half = EngineRound(NumScale(z, -1), format);
            return EngineRound(NumProduct(half, EngineOnePlus(erf, format)), format);
    end;
end;

pure func EngineOnePlus(value: NumValue, format: NumFormat) => NumValue
begin
    return EngineRound(NumSum(NumFromInteger(1), value, NumRounding_TiesToEven), format);
end;

impdef func EngineExpHook(value: NumValue, format: NumFormat) => NumValue
begin
    return EngineRound(NumExponential(value), format);
end;

impdef func EngineErfHook(value: NumValue, format: NumFormat) => NumValue
begin
    return EngineRound(NumErrorFunction(value), format);
end;

// NDF-BEGIN: ENGINE-OUTPUT-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// EngineOutputHook MUST give the code of an element of D. By default it MUST round
// to nearest even. An integer then saturates, and is 0 for a NaN; a floating
// result overflows under [[NUM-OVERFLOW-001]].
// NDF-END: ENGINE-OUTPUT-001

impdef func EngineOutputHook(value: NumValue, format: NumFormat) => integer
begin
    var control = NumIEEE();
    if EngineIsInteger(format) then
        control.saturate = TRUE;
        control.nan = NumNaN_Zero;
    end;
    return NumEncode(value, format, control).code;
end;

// NDF-BEGIN: ENGINE-SCALE-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// To undo the quantisation of its factors, each sum MUST be rounded to FP32 and given to
// EngineScaleHook with the FP32 scales of its row and its column. By default the hook
// MUST multiply by them in that order, each time rounding to nearest even in FP32.
// NDF-END: ENGINE-SCALE-001

// `sums` and the result are images in the order of rows.
func EngineScale(format: NumFormat, rows: integer, columns: integer, sums: integer,
                 row_scales: integer, column_scales: integer) => integer
begin
    let fp32 = NumFormat_FP32;
    var d: integer = 0;
    for index = 0 to rows * columns - 1 do
        let sum = EngineRound(NumDecode(NumLane(sums, index, format), format), fp32);
        let by_row = NumDecode(NumLane(row_scales, index DIVRM columns, fp32), fp32);
        let by_column = NumDecode(NumLane(column_scales, index MOD columns, fp32), fp32);
        let scaled = EngineScaleHook(sum, by_row, by_column);
        d = NumWithLane(d, index, fp32, NumEncode(scaled, fp32, NumIEEE()).code);
    end;
    return d;
end;

impdef func EngineScaleHook(sum: NumValue, row_scale: NumValue, column_scale: NumValue) => NumValue
begin
    let by_row = EngineRound(NumProduct(sum, row_scale), NumFormat_FP32);
    return EngineRound(NumProduct(by_row, column_scale), NumFormat_FP32);
end;

// NDF-BEGIN: ENGINE-SPLIT-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// The partial sums of a product that is split along K MUST be added by
// EngineSplitSumHook. By default it MUST add them in ascending order of k, each
// time rounding to nearest even in their own type, so that integers wrap.
// NDF-END: ENGINE-SPLIT-001

// `parts` is an image of one element's partial sums.
impdef func EngineSplitSumHook(parts: integer, count: integer, format: NumFormat) => integer
begin
    var sum = NumLane(parts, 0, format);
    for index = 1 to count - 1 do
        sum = NumAdd(sum, NumLane(parts, index, format), format, NumIEEE()).code;
    end;
    return sum;
end;
