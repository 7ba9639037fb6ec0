// PTO-TEST: {"id":"AVS-XE-DEQUANTIZE-001","source":"asl/xe/quantization.asl","requirements":["XE-DEQUANTIZE-001"],"kind":"execution","summary":"The three ways to widen","pass_condition":"two lines of U4 become q, q * scale and (q - zero) * scale","related_sources":[]}

pure func Scheme(narrow: NumFormat, wide: NumFormat, zero_format: NumFormat,
                 scaling: EngineScaling) => EngineQuantization
begin
    return EngineQuantization {
        narrow = narrow, wide = wide, zero_format = zero_format, scaling = scaling,
        granularity = EngineGranularity_Channel, group = 0
    };
end;

pure func Lines(lines: integer, depth: integer, codes: integer, scales: integer,
                zeros: integer) => EngineQuantized
begin
    return EngineQuantized {
        lines = lines, depth = depth, codes = codes, scales = scales, zeros = zeros
    };
end;

func main() => integer
begin
    // The lines are (1, 15) and (0, 6), the scales 2 and -0.5, and the zero points 8 and 3.
    let factor = Lines(2, 2, 0x7_60_F1, 0xB800_4000, 0x38);
    var scheme = Scheme(NumFormat_U4, NumFormat_FP16, NumFormat_U4, EngineScaling_None);

    Expect(XeDequantize(scheme, factor) == 0x4600_0000_4B80_3C00);
    scheme.scaling = EngineScaling_Scale;
    Expect(XeDequantize(scheme, factor) == 0xC200_8000_4F80_4000);
    scheme.scaling = EngineScaling_ScaleAndZero;
    Expect(XeDequantize(scheme, factor) == 0xBE00_3E00_4B00_CB00);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
