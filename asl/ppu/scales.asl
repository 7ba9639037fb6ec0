// PTO-UNIT: {"id":"PPU-SCALES","surface":"ppu","classification":["scales"],"depends_on":["ENGINE-FACTORS","NUM-BLOCKS","NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-VALUES","PPU-FRAGMENTS"]}
//
// The E8M0 scales of an FP4 product: one for each 32 values of k in each row of A
// and each column of B.

type PpuScales of record {
    registers: PpuFragment,     // One for each lane.
    selector: integer {0..3}
};

// NDF-BEGIN: PPU-SCALE-LAYOUT-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Only lanes whose q is the selector MUST supply scales. For A, the four bytes of that
// lane of group g MUST be those of row g for the first and second block, and then of
// row g + 8. No source gives the layout for B: PpuBScaleHook does, by default as for A.
// NDF-END: PPU-SCALE-LAYOUT-001

// The lane and the byte.
pure func PpuAScalePlace(selector: integer, line: integer, block: integer) => (integer, integer)
begin
    return (4 * (line MOD 8) + selector, 2 * (line DIVRM 8) + block);
end;

impdef func PpuBScaleHook(selector: integer, line: integer, block: integer) => (integer, integer)
begin
    return PpuAScalePlace(selector, line, block);
end;

// NDF-BEGIN: PPU-SCALES-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Each element MUST be multiplied by its scale, exactly, before any product is formed.
// No source says what the scale FF means: PpuLastScaleHook does, by default NaN.
// NDF-END: PPU-SCALES-001

func PpuScaledValues(side: PpuSide, factor: EngineFactor, scales: PpuScales) => EngineValueLines
begin
    // No control flushes these, or 0.5, a subnormal of E2M1, would be lost.
    var values = EngineValuesOf(factor, NumIEEE());
    for line = 0 to factor.lines - 1 do
        for k = 0 to factor.depth - 1 do
            let scale = PpuScale(side, scales, line, k DIVRM NumMXBlockSize);
            values[[line]][[k]] = NumProduct(values[[line]][[k]], scale);
        end;
    end;
    return values;
end;

func PpuScale(side: PpuSide, scales: PpuScales, line: integer, block: integer) => NumValue
begin
    let (lane, byte) = if side == PpuSide_A then PpuAScalePlace(scales.selector, line, block)
                       else PpuBScaleHook(scales.selector, line, block);
    let code = NumLane(scales.registers[[lane]], byte, NumFormat_E8M0);
    return if code == 0xFF then PpuLastScaleHook() else NumDecode(code, NumFormat_E8M0);
end;

impdef func PpuLastScaleHook() => NumValue
begin
    return NumNaN();
end;
