// PTO-UNIT: {"id":"PPU-QUANTIZATION","surface":"ppu","classification":["quantization"],"depends_on":["ENGINE-QUANTIZATION","ENGINE-REFUSALS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-ROUNDING","NUM-VALUES"]}
//
// Mixed inputs: how integer weights are widened for a 16-bit product.

// NDF-BEGIN: PPU-DEQUANTIZE-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// A weight q of S8, U8, S4 or U4 MUST become FP16 or BF16 as it is, or as q * scale, or
// as q * scale + zero, under [[ENGINE-GRANULARITY-001]]. Zero points MUST have the type
// of the scales (EngineRefusal_Types). No source says whether the multiply-add is fused:
// PpuDequantizeHook decides, and by default MUST round twice, to nearest even.
// NDF-END: PPU-DEQUANTIZE-001

pure func PpuWidens(narrow: NumFormat, wide: NumFormat) => boolean
begin
    return narrow IN {NumFormat_S8, NumFormat_U8, NumFormat_S4, NumFormat_U4}
        && wide IN {NumFormat_FP16, NumFormat_BF16};
end;

// The result is an image in the order of the factor's codes.
func PpuDequantize(scheme: EngineQuantization, factor: EngineQuantized) => integer
begin
    EngineBegin();
    EngineRequire(PpuWidens(scheme.narrow, scheme.wide) && scheme.zero_format == scheme.wide,
                  EngineRefusal_Types);
    EngineRequireGroup(scheme);
    if EngineRefused() then return 0; end;

    var image: integer = 0;
    for index = 0 to factor.lines * factor.depth - 1 do
        let q = NumDecode(NumLane(factor.codes, index, scheme.narrow), scheme.narrow);
        let (scale, zero) = EngineScaleAndZero(scheme, factor, index);
        var weight = q;
        if scheme.scaling == EngineScaling_Scale then
            weight = NumProduct(q, scale);
        elsif scheme.scaling == EngineScaling_ScaleAndZero then
            weight = PpuDequantizeHook(q, scale, zero, scheme.wide);
        end;
        let code = NumEncode(weight, scheme.wide, NumIEEE()).code;
        image = NumWithLane(image, index, scheme.wide, code);
    end;
    return image;
end;

// The caller rounds the result to `format`.
impdef func PpuDequantizeHook(q: NumValue, scale: NumValue, zero: NumValue,
                              format: NumFormat) => NumValue
begin
    return NumSum(NumRound(NumProduct(q, scale), format, NumIEEE()), zero, NumRounding_TiesToEven);
end;
