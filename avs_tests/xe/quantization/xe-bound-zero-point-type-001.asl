// PTO-TEST: {"id":"AVS-XE-ZERO-POINT-TYPE-001","source":"asl/xe/quantization.asl","requirements":["XE-DEQUANTIZE-001"],"kind":"boundary","summary":"The subtraction is in the zero point's type","pass_condition":"S8 wraps, and BF16 rounds before the product does","related_sources":[]}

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
    var scheme = Scheme(NumFormat_S8, NumFormat_BF16, NumFormat_S8, EngineScaling_ScaleAndZero);

    // 100 - -100 is -56 in S8.
    Expect(XeDequantize(scheme, Lines(1, 1, 100, 0x3F80, 0x9C)) == 0xC260);
    // A 4-bit zero point is subtracted in S8 too: 127 - -8 is -121.
    scheme.zero_format = NumFormat_S4;
    Expect(XeDequantize(scheme, Lines(1, 1, 127, 0x3F80, 0x8)) == 0xC2F2);
    // 127 - -130 is 256 in BF16, and three times that 768. Three times 257 would be 772.
    scheme.zero_format = NumFormat_BF16;
    Expect(XeDequantize(scheme, Lines(1, 1, 127, 0x4040, 0xC302)) == 0x4440);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
