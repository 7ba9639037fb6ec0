func GemmAmxSelect(target: AmxTarget)
begin
    _AmxTarget = target;
end;

readonly func GemmAmxFault() => AmxFault
begin
    return _AmxFault;
end;

// A step's image is the rows of A, and then those of B in VNNI order.
func GemmAmxMultiply(steps: GemmSteps, configuration: integer, c: integer) => integer
begin
    let (c_tile, a_tile, b_tile) = (0, 1, 2);
    let (a_stride, stride) = ((steps.depth * NumWidth(steps.a)) DIVRM 8, 4 * steps.columns);
    EngineWrite(0, 64, configuration);
    LDTILECFG(0);
    if AmxFaulted() then return GEMM_REFUSED; end;
    EngineWrite(0, steps.rows * stride, c);
    TILELOADD(c_tile, 0, stride);
    if AmxFaulted() then return GEMM_REFUSED; end;

    for step = 0 to steps.count - 1 do
        EngineWrite(0, steps.bytes, steps.images[[step]]);
        TILELOADD(a_tile, 0, a_stride);
        if AmxFaulted() then return GEMM_REFUSED; end;
        TILELOADD(b_tile, steps.rows * a_stride, stride);
        if AmxFaulted() then return GEMM_REFUSED; end;
        case steps.a of
            when NumFormat_S8 where steps.b == NumFormat_S8 => TDPBSSD(c_tile, a_tile, b_tile);
            when NumFormat_S8 => TDPBSUD(c_tile, a_tile, b_tile);
            when NumFormat_U8 where steps.b == NumFormat_S8 => TDPBUSD(c_tile, a_tile, b_tile);
            when NumFormat_U8 => TDPBUUD(c_tile, a_tile, b_tile);
            when NumFormat_BF16 => TDPBF16PS(c_tile, a_tile, b_tile);
            when NumFormat_FP16 => TDPFP16PS(c_tile, a_tile, b_tile);
        end;
        if AmxFaulted() then return GEMM_REFUSED; end;
    end;
    TILESTORED(0, stride, c_tile);
    return if AmxFaulted() then GEMM_REFUSED else EngineRead(0, steps.rows * stride);
end;
