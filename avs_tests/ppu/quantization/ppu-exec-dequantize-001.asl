// PTO-TEST: {"id":"AVS-PPU-DEQUANTIZE-001","source":"asl/ppu/quantization.asl","requirements":["PPU-DEQUANTIZE-001"],"kind":"execution","summary":"The three ways to widen","pass_condition":"two lines of S4 become q, q * scale and q * scale + zero","related_sources":[]}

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
    // The lines are (1, -8) and (0, 6), the scales 2 and -0.5, and the zero points 8 and 1.
    let factor = Lines(2, 2, 0x7_60_81, 0xB800_4000, 0x3C00_4800);
    var scheme = Scheme(NumFormat_S4, NumFormat_FP16, NumFormat_FP16, EngineScaling_None);

    Expect(PpuDequantize(scheme, factor) == 0x4600_0000_C800_3C00);
    scheme.scaling = EngineScaling_Scale;
    Expect(PpuDequantize(scheme, factor) == 0xC200_8000_CC00_4000);
    scheme.scaling = EngineScaling_ScaleAndZero;
    Expect(PpuDequantize(scheme, factor) == 0xC000_3C00_C800_4900);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
