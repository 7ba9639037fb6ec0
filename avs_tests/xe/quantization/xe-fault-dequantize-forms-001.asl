// PTO-TEST: {"id":"AVS-XE-DEQUANTIZE-FORMS-001","source":"asl/xe/quantization.asl","requirements":["XE-DEQUANTIZE-001"],"kind":"fault","summary":"What cannot be dequantised","pass_condition":"a wide source and a bad group are refused, with a result of zero","related_sources":[]}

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
    var scheme = Scheme(NumFormat_S16, NumFormat_FP16, NumFormat_FP16, EngineScaling_None);
    let factor = Lines(1, 1, 1, 0, 0);

    Expect(XeDequantize(scheme, factor) == 0 && _EngineRefusal == EngineRefusal_Types);
    scheme.narrow = NumFormat_S8;
    scheme.granularity = EngineGranularity_Group;
    Expect(XeDequantize(scheme, factor) == 0 && _EngineRefusal == EngineRefusal_Group);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
