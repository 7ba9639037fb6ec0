// PTO-TEST: {"id":"AVS-ENGINE-GRANULARITY-001","source":"asl/engine/quantization.asl","requirements":["ENGINE-GRANULARITY-001"],"kind":"execution","summary":"Each granularity picks its own scale and zero point","pass_condition":"element (1, 17) of three lines takes number 0, 1 or 4","related_sources":[]}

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
    var scheme = Scheme(NumFormat_U4, NumFormat_FP16, NumFormat_U4, EngineScaling_ScaleAndZero);
    scheme.group = 16;
    // The scales are 1 to 6, and the zero points 10 to 15.
    let factor = Lines(3, 32, 0, 0x4600_4500_4400_4200_4000_3C00, 0xFEDCBA);

    for choice = 0 to 2 do
        scheme.granularity = if choice == 0 then EngineGranularity_Tensor
                             else if choice == 1 then EngineGranularity_Channel
                             else EngineGranularity_Group;
        let (scale, zero) = EngineScaleAndZero(scheme, factor, 32 + 17);
        assert NumToInteger(scale) == 1 + choice * choice;
        assert NumToInteger(zero) == 10 + choice * choice;
    end;
    assert EngineScaleIndex(scheme, 3, 2, 15) == 2;
    return 0;
end;
