// PTO-UNIT: {"id":"PPU-GENERATIONS","surface":"ppu","classification":["generations"],"depends_on":["ENGINE-REFUSALS","NUM-FORMATS"]}
// PTO-STATE: {"id":"PPU-STATE-GENERATION","classification":["ppu","generations"],"owner":"PPU-GENERATIONS","members":["_PpuGeneration"],"depends_on":[]}
//
// The T-Head PPU: which generation multiplies which types, in which shapes.
//
// This is an independent model, deduced from public source code, since we found no
// ISA manual. It has no authority over the hardware. Start with mma.asl.

type PpuGeneration of enumeration { PpuGeneration_1_0, PpuGeneration_1_5 };

var _PpuGeneration: PpuGeneration = PpuGeneration_1_5;

// M is always 16.
constant PPU_ROWS = 16;

type PpuMmaForm of record {
    columns: integer,           // N
    depth: integer,             // K
    a: NumFormat,
    b: NumFormat,
    sum: NumFormat              // Of C and D.
};

// NDF-BEGIN: PPU-TYPES-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Both generations MUST multiply FP16, BF16 or TF32 by itself into FP32, and any two of
// S8 and U8 into S32. PPU 1.5, the initial [[PPU-STATE-GENERATION]], MUST also multiply
// FP16 or BF16 by itself into its own type, FP32 or scaled E2M1 by itself into FP32, and
// any two of E4M3 and E5M2 into FP32 or FP16.
// NDF-END: PPU-TYPES-001

pure func PpuTakes(generation: PpuGeneration, a: NumFormat, b: NumFormat,
                   sum: NumFormat) => boolean
begin
    let newer = generation == PpuGeneration_1_5;
    case a of
        when NumFormat_FP16, NumFormat_BF16 =>
            return b == a && (sum == NumFormat_FP32 || (newer && sum == a));
        when NumFormat_TF32 =>
            return b == a && sum == NumFormat_FP32;
        when NumFormat_S8, NumFormat_U8 =>
            return b IN {NumFormat_S8, NumFormat_U8} && sum == NumFormat_S32;
        when NumFormat_FP32, NumFormat_E2M1 =>
            return newer && b == a && sum == NumFormat_FP32;
        when NumFormat_E4M3, NumFormat_E5M2 =>
            return newer && b IN {NumFormat_E4M3, NumFormat_E5M2}
                && sum IN {NumFormat_FP32, NumFormat_FP16};
        otherwise =>
            return FALSE;
    end;
end;

pure func PpuIsScaled(format: NumFormat) => boolean
begin
    return format == NumFormat_E2M1;
end;

// NDF-BEGIN: PPU-SHAPES-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Both generations MUST have N = 16 at the full K, which is 256 over the bits of an
// element. PPU 1.5 MUST also have N = 8 and, except for E2M1, half that K. The model
// MUST refuse types that neither has (EngineRefusal_Types), then such a shape
// (EngineRefusal_Shape), then what only 1.0 lacks (EngineRefusal_Generation).
// NDF-END: PPU-SHAPES-001

pure func PpuFullDepth(format: NumFormat) => integer
begin
    return 256 DIVRM NumWidth(format);
end;

pure func PpuHasShape(generation: PpuGeneration, form: PpuMmaForm) => boolean
begin
    let full = form.depth == PpuFullDepth(form.a);
    if generation == PpuGeneration_1_0 then return form.columns == 16 && full; end;
    let half = 2 * form.depth == PpuFullDepth(form.a) && !PpuIsScaled(form.a);
    return form.columns IN {8, 16} && (full || half);
end;

func PpuRequireForm(form: PpuMmaForm)
begin
    EngineRequire(PpuTakes(PpuGeneration_1_5, form.a, form.b, form.sum), EngineRefusal_Types);
    EngineRequire(PpuHasShape(PpuGeneration_1_5, form), EngineRefusal_Shape);
    EngineRequire(PpuTakes(_PpuGeneration, form.a, form.b, form.sum)
                  && PpuHasShape(_PpuGeneration, form), EngineRefusal_Generation);
end;
