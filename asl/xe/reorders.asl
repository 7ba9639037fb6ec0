// PTO-UNIT: {"id":"XE-REORDERS","surface":"xe","classification":["reorders"],"depends_on":["ENGINE-REFUSALS","NUM-CODES","NUM-CONTROLS","NUM-FORMATS","NUM-OPERATIONS","XE-IMAGES"]}
//
// A reorder moves a matrix from one image to another, and may convert it.

type XeLayout of record {
    format: NumFormat,
    order: XeOrder
};

// NDF-BEGIN: XE-REORDER-FORMS-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// A reorder MUST keep its type, or convert U4, S4, U8, S8, E2M1, E4M3 or E5M2 to FP16
// or BF16, E8M0 to FP32, or FP32 to E5M2 or E4M3; no type may have 64 bits
// (EngineRefusal_Types). Rows in VNNI order MUST fill whole dwords (EngineRefusal_Shape).
// NDF-END: XE-REORDER-FORMS-001

pure func XeWidens(narrow: NumFormat, wide: NumFormat) => boolean
begin
    return wide IN {NumFormat_FP16, NumFormat_BF16} && narrow IN {
        NumFormat_U4, NumFormat_S4, NumFormat_U8, NumFormat_S8,
        NumFormat_E2M1, NumFormat_E4M3, NumFormat_E5M2
    };
end;

pure func XeReorderTakes(source: NumFormat, target: NumFormat) => boolean
begin
    return (source == target && NumWidth(source) != 64) || XeWidens(source, target)
        || (source == NumFormat_E8M0 && target == NumFormat_FP32)
        || (source == NumFormat_FP32 && target IN {NumFormat_E5M2, NumFormat_E4M3});
end;

// NDF-BEGIN: XE-REORDER-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// A reorder MUST put each element (r, c) where [[XE-IMAGES-001]] has it for the target's
// order and width, converted under [[XE-CONVERSIONS-001]].
// NDF-END: XE-REORDER-001

func XeReorder(source: XeLayout, target: XeLayout, rows: integer, columns: integer,
               image: integer) => integer
begin
    let (source_width, target_width) = (NumWidth(source.format), NumWidth(target.format));
    EngineBegin();
    EngineRequire(XeReorderTakes(source.format, target.format), EngineRefusal_Types);
    if EngineRefused() then return 0; end;
    EngineRequire(rows MOD XeRowsPacked(source.order, source_width) == 0
                  && rows MOD XeRowsPacked(target.order, target_width) == 0, EngineRefusal_Shape);
    if EngineRefused() then return 0; end;

    var reordered: integer = 0;
    for row = 0 to rows - 1 do
        for column = 0 to columns - 1 do
            let before = XeIndex(source.order, source_width, columns, row, column);
            let after = XeIndex(target.order, target_width, columns, row, column);
            let old_code = NumLane(image, before, source.format);
            let code = XeConvert(old_code, source.format, target.format);
            reordered = NumWithLane(reordered, after, target.format, code);
        end;
    end;
    return reordered;
end;

// NDF-BEGIN: XE-CONVERSIONS-001
// ndf: kind=executable level=L3 layer=xe status=accepted
// Widening MUST keep every finite value, and make the NaN of E4M3 or E8M0 canonical.
// E5M2 MUST become FP16 by a shift, whatever it is. An infinity or NaN of E5M2 MUST
// become BF16 through XeE5M2SpecialHook, which by default keeps it one. FP32 MUST be
// narrowed by way of FP16, and so rounded twice, under XeNarrowingControlHook: by
// default to nearest even, without saturation.
// NDF-END: XE-CONVERSIONS-001

func XeConvert(code: integer, source: NumFormat, target: NumFormat) => integer
begin
    if source == target then
        return code;
    elsif source == NumFormat_FP32 then
        let control = XeNarrowingControlHook();
        let half = NumConvert(code, source, NumFormat_FP16, control).code;
        return NumConvert(half, NumFormat_FP16, target, control).code;
    elsif source == NumFormat_E5M2 && target == NumFormat_FP16 then
        return code << 8;
    elsif source == NumFormat_E5M2 && IsOnes(code[6:2]) then
        return XeE5M2SpecialHook(code);
    else
        return NumConvert(code, source, target, NumIEEE()).code;
    end;
end;

// Intel's optimised sequence appears to treat these as finite, so that infinity
// becomes 65536. The default does not follow it.
impdef func XeE5M2SpecialHook(code: integer) => integer
begin
    return NumConvert(code, NumFormat_E5M2, NumFormat_BF16, NumIEEE()).code;
end;

impdef func XeNarrowingControlHook() => NumControl
begin
    return NumIEEE();
end;
