// PTO-TEST: {"id":"AVS-PPU-DEQUANTIZE-FORMS-001","source":"asl/ppu/quantization.asl","requirements":["PPU-DEQUANTIZE-001"],"kind":"fault","summary":"What cannot be dequantised","pass_condition":"floating weights, FP32, integer zero points and a bad group are refused","related_sources":[]}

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


func Refusal(narrow: NumFormat, wide: NumFormat, zero_format: NumFormat,
             group: integer) => EngineRefusal
begin
    var scheme = Scheme(narrow, wide, zero_format, EngineScaling_None);
    scheme.granularity = EngineGranularity_Group;
    scheme.group = group;
    Expect((PpuDequantize(scheme, Lines(1, 1, 1, 0, 0)) == 0) == EngineRefused());
    return _EngineRefusal;
end;

func main() => integer
begin
    let (s8, fp16, fp32) = (NumFormat_S8, NumFormat_FP16, NumFormat_FP32);

    Expect(Refusal(NumFormat_E4M3, fp16, fp16, 16) == EngineRefusal_Types);
    Expect(Refusal(s8, fp32, fp32, 16) == EngineRefusal_Types);
    Expect(Refusal(s8, fp16, s8, 16) == EngineRefusal_Types);
    Expect(Refusal(s8, fp16, fp16, 8) == EngineRefusal_Group);
    Expect(Refusal(NumFormat_U4, fp16, fp16, 16) == EngineRefusal_None);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
