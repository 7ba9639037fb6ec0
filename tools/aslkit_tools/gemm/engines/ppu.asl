func GemmPpuSelect(generation: PpuGeneration)
begin
    _PpuGeneration = generation;
end;

// A step's image is 16 rows of A and 16 columns of B, of 32 bytes each. Two scales for each of
// those lines may follow. C and D are 16 x 16.
func GemmPpuMultiply(steps: GemmSteps, c: integer) => integer
begin
    let form = PpuMmaForm {
        columns = 16, depth = steps.depth, a = steps.a, b = steps.b, sum = steps.sum
    };
    var sums: PpuFragment;
    for lane = 0 to PPU_LANES - 1 do
        for value = 0 to 7 do
            let (m, n) = PpuSumPlace(lane, value);
            let code = NumLane(c, 16 * m + n, form.sum);
            sums[[lane]] = NumWithLane(sums[[lane]], value, form.sum, code);
        end;
    end;

    for step = 0 to steps.count - 1 do
        EngineWrite(0, steps.bytes, steps.images[[step]]);
        let a = GemmPpuLoad(0, 1, 32);
        if EngineRefused() then return GEMM_REFUSED; end;
        let b = GemmPpuLoad(512, 32, 1);
        if EngineRefused() then return GEMM_REFUSED; end;
        if PpuIsScaled(form.a) then
            let a_scales = GemmPpuScales(PpuSide_A, 1024);
            sums = PpuScaledMma(form, a, a_scales, b, GemmPpuScales(PpuSide_B, 1056), sums);
        else
            sums = PpuMma(form, a, b, sums);
        end;
        if EngineRefused() then return GEMM_REFUSED; end;
    end;

    var d: integer = 0;
    for lane = 0 to PPU_LANES - 1 do
        for value = 0 to 7 do
            let (m, n) = PpuSumPlace(lane, value);
            d = NumWithLane(d, 16 * m + n, form.sum, NumLane(sums[[lane]], value, form.sum));
        end;
    end;
    return d;
end;

// The box has the narrowest rows that both generations swizzle.
func GemmPpuLoad(base: integer, lbo: integer, sbo: integer) => PpuFragment
begin
    let tensor = PpuTensor { base = base, element_bits = 8, width = 32, height = 16, pitch = 32 };
    PpuAiuLoad(0, tensor, PpuBox { width = 64, height = 16, x = 0, y = 0, swizzled = TRUE });
    if EngineRefused() then return PpuZeroFragment(); end;
    PpuCommit();
    PpuWait();
    if _PpuGeneration == PpuGeneration_1_0 then return PpuTsmLoadSlices(0, 16, 0, 0); end;
    return PpuTsmLoadRows(0, lbo, sbo, 64);
end;

func GemmPpuScales(side: PpuSide, base: integer) => PpuScales
begin
    var scales: PpuScales;
    for line = 0 to 15 do
        for block = 0 to 1 do
            let (lane, byte) = if side == PpuSide_A then PpuAScalePlace(0, line, block)
                               else PpuBScaleHook(0, line, block);
            let code = EngineRead(base + 2 * line + block, 1);
            scales.registers[[lane]] = scales.registers[[lane]] + (code << (8 * byte));
        end;
    end;
    return scales;
end;
