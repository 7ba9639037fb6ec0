// PTO-UNIT: {"id":"XE-QUANTIZATION","surface":"xe","classification":["quantization"],"depends_on":["ENGINE-QUANTIZATION","ENGINE-REFUSALS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-ROUNDING","NUM-VALUES","XE-REORDERS"]}
//
// How a quantised factor is widened for DPAS.

// NDF-BEGIN: XE-DEQUANTIZE-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// A narrow element q MUST become the wide type as a reorder converts it, or as
// q * scale, or as (q - zero) * scale, under [[ENGINE-GRANULARITY-001]]. The subtraction
// MUST be in the zero point's type, or S8 if that has 4 bits, and the product be rounded
// to nearest even. The types MUST be a widening pair of [[XE-REORDER-FORMS-001]]
// (EngineRefusal_Types).
// NDF-END: XE-DEQUANTIZE-001

// The result is an image in the order of the factor's codes.
func XeDequantize(scheme: EngineQuantization, factor: EngineQuantized) => integer
begin
    EngineBegin();
    EngineRequire(XeWidens(scheme.narrow, scheme.wide), EngineRefusal_Types);
    EngineRequireGroup(scheme);
    if EngineRefused() then return 0; end;

    var image: integer = 0;
    for index = 0 to factor.lines * factor.depth - 1 do
        let narrow_code = NumLane(factor.codes, index, scheme.narrow);
        var code = XeConvert(narrow_code, scheme.narrow, scheme.wide);
        if scheme.scaling != EngineScaling_None then
            let (scale, zero) = EngineScaleAndZero(scheme, factor, index);
            var q = NumDecode(code, scheme.wide);
            if scheme.scaling == EngineScaling_ScaleAndZero then
                q = XeLessZeroPoint(q, zero, scheme.zero_format);
            end;
            code = NumEncode(NumProduct(q, scale), scheme.wide, NumIEEE()).code;
        end;
        image = NumWithLane(image, index, scheme.wide, code);
    end;
    return image;
end;

pure func XeLessZeroPoint(q: NumValue, zero: NumValue, zero_format: NumFormat) => NumValue
begin
    let format = if NumWidth(zero_format) == 4 then NumFormat_S8 else zero_format;
    let difference = NumDifference(NumRound(q, format, NumIEEE()), zero, NumRounding_TiesToEven);
    return NumRound(difference, format, NumIEEE());
end;
