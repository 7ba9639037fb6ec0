// PTO-UNIT: {"id":"PPU-MMA","surface":"ppu","classification":["mma"],"depends_on":["ENGINE-FACTORS","ENGINE-REFUSALS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES","PPU-FRAGMENTS","PPU-GENERATIONS","PPU-SCALES"]}
//
// A warp's matrix multiply-add, D = A x B + C, on fragments.

// NDF-BEGIN: PPU-MMA-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// PpuMma MUST give each element of D from its own row of A, column of B and element of
// C, for any form of [[PPU-SHAPES-001]]. E2M1 MUST be taken by PpuScaledMma alone, and
// that MUST take nothing else (EngineRefusal_Types).
// NDF-END: PPU-MMA-001

func PpuMma(form: PpuMmaForm, a: PpuFragment, b: PpuFragment, c: PpuFragment) => PpuFragment
begin
    EngineBegin();
    EngineRequire(!PpuIsScaled(form.a), EngineRefusal_Types);
    PpuRequireForm(form);
    if EngineRefused() then return PpuZeroFragment(); end;

    let left = EngineSettleTF32(PpuFactor(PpuSide_A, form, a));
    let right = EngineSettleTF32(PpuFactor(PpuSide_B, form, b));
    if EngineIsInteger(form.a) then
        return PpuIntegerProduct(form, EngineIntegersOf(left), EngineIntegersOf(right), c);
    end;
    let control = PpuControlHook();
    let (rows, columns) = (EngineValuesOf(left, control), EngineValuesOf(right, control));
    return PpuFloatingProduct(form, rows, columns, c, control);
end;

func PpuScaledMma(form: PpuMmaForm, a: PpuFragment, a_scales: PpuScales, b: PpuFragment,
                  b_scales: PpuScales, c: PpuFragment) => PpuFragment
begin
    EngineBegin();
    EngineRequire(PpuIsScaled(form.a), EngineRefusal_Types);
    PpuRequireForm(form);
    if EngineRefused() then return PpuZeroFragment(); end;

    let rows = PpuScaledValues(PpuSide_A, PpuFactor(PpuSide_A, form, a), a_scales);
    let columns = PpuScaledValues(PpuSide_B, PpuFactor(PpuSide_B, form, b), b_scales);
    return PpuFloatingProduct(form, rows, columns, c, PpuControlHook());
end;

// NDF-BEGIN: PPU-INTEGER-SUM-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// An integer element MUST be the exact sum of C and its products. No source says how
// that overflows: PpuOverflowHook fits it to S32, and by default MUST wrap it.
// NDF-END: PPU-INTEGER-SUM-001

func PpuIntegerProduct(form: PpuMmaForm, rows: EngineIntegerLines, columns: EngineIntegerLines,
                       c: PpuFragment) => PpuFragment
begin
    var d: PpuFragment;
    for lane = 0 to PPU_LANES - 1 do
        for value = 0 to (form.columns DIVRM 2) - 1 do
            let (m, n) = PpuSumPlace(lane, value);
            let c_mn = NumDecodeInteger(NumLane(c[[lane]], value, form.sum), form.sum);
            let sum = PpuOverflowHook(c_mn + EngineDot(rows[[m]], columns[[n]], 0, form.depth));
            d[[lane]] = NumWithLane(d[[lane]], value, form.sum, sum);
        end;
    end;
    return d;
end;

impdef func PpuOverflowHook(sum: integer) => integer
begin
    return SInt(sum[31:0]);
end;

// NDF-BEGIN: PPU-FLOATING-SUM-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// No source gives the floating arithmetic, so hooks do. By default PpuSumHook MUST sum
// the products from +0 by FP32 fused multiply-adds in ascending k, then add C and round
// once to the type of D. PpuControlHook MUST round to nearest even, keep subnormals, and
// make NaNs canonical.
// NDF-END: PPU-FLOATING-SUM-001

func PpuFloatingProduct(form: PpuMmaForm, rows: EngineValueLines, columns: EngineValueLines,
                        c: PpuFragment, control: NumControl) => PpuFragment
begin
    var d: PpuFragment;
    for lane = 0 to PPU_LANES - 1 do
        for value = 0 to (form.columns DIVRM 2) - 1 do
            let (m, n) = PpuSumPlace(lane, value);
            let c_mn = NumOperand(NumLane(c[[lane]], value, form.sum), form.sum, control);
            let code = PpuSumHook(form, rows[[m]], columns[[n]], c_mn, control);
            d[[lane]] = NumWithLane(d[[lane]], value, form.sum, code);
        end;
    end;
    return d;
end;

// The code of one element of D.
impdef func PpuSumHook(form: PpuMmaForm, a: EngineValues, b: EngineValues, c: NumValue,
                       control: NumControl) => integer
begin
    var sum = NumZero(FALSE);
    for k = 0 to form.depth - 1 do
        sum = NumMultiplyAdd(a[[k]], b[[k]], sum, NumFormat_FP32, control);
    end;
    return NumEncode(NumSum(sum, c, control.rounding), form.sum, control).code;
end;

impdef func PpuControlHook() => NumControl
begin
    return NumIEEE();
end;
