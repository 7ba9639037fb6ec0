// PTO-TEST: {"id":"AVS-PPU-TWO-ROUNDINGS-001","source":"asl/ppu/quantization.asl","requirements":["PPU-DEQUANTIZE-001"],"kind":"boundary","summary":"The product is rounded before the zero point is added","pass_condition":"87 * 3 - 256 is 4 in BF16, not 5","related_sources":[]}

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
    let scheme = Scheme(NumFormat_U8, NumFormat_BF16, NumFormat_BF16, EngineScaling_ScaleAndZero);

    Expect(PpuDequantize(scheme, Lines(1, 1, 87, 0x4040, 0xC380)) == 0x4080);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
