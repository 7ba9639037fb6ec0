// PTO-UNIT: {"id":"PPU-FRAGMENTS","surface":"ppu","classification":["fragments"],"depends_on":["ENGINE-FACTORS","NUM-CODES","NUM-FORMATS","PPU-GENERATIONS"]}
//
// Which lane of a warp holds which element of a matrix. Lanes come in eight groups
// of four: lane t is number q = t MOD 4 of group g = t DIVRM 4.

constant PPU_LANES = 32;

// For each lane, its 32-bit registers as one unsigned integer, register 0 lowest.
type PpuFragment of array [[PPU_LANES]] of integer;

pure func PpuZeroFragment() => PpuFragment
begin
    var fragment: PpuFragment;
    return fragment;
end;

type PpuSide of enumeration { PpuSide_A, PpuSide_B };

// NDF-BEGIN: PPU-FACTOR-FRAGMENTS-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// With e elements in a register, field j of register r of B MUST be column
// g + 8 * (r DIVRM 2) at k = e * q + j + 4 * e * (r MOD 2). On PPU 1.0 the rows of A
// MUST lie in the same way; on 1.5 registers 1 and 2 of A change places. For N = 8, B
// MUST have only the registers of its first eight columns.
// NDF-END: PPU-FACTOR-FRAGMENTS-001

// The row of A or column of B, and the first k, of a register at the full K.
readonly func PpuFactorPlace(side: PpuSide, format: NumFormat, lane: integer,
                             register: integer) => (integer, integer)
begin
    let (high, low) = (register DIVRM 2, register MOD 2);
    let swapped = side == PpuSide_A && _PpuGeneration == PpuGeneration_1_5;
    let (later_lines, later_k) = if swapped then (low, high) else (high, low);
    let per_register = 32 DIVRM NumWidth(format);
    return ((lane DIVRM 4) + 8 * later_lines, per_register * ((lane MOD 4) + 4 * later_k));
end;

func PpuFactor(side: PpuSide, form: PpuMmaForm, fragment: PpuFragment) => EngineFactor
begin
    let format = if side == PpuSide_A then form.a else form.b;
    let lines = if side == PpuSide_A then PPU_ROWS else form.columns;
    let per_register = 32 DIVRM NumWidth(format);
    let registers = (lines * form.depth) DIVRM (PPU_LANES * per_register);
    var factor = EngineNewFactor(format, lines, form.depth);
    for register = 0 to registers - 1 do
        let role = if form.depth == PpuFullDepth(format) then register
                   else PpuHalfDepthHook(side, register);
        for lane = 0 to PPU_LANES - 1 do
            let (line, k) = PpuFactorPlace(side, format, lane, role);
            for field = 0 to per_register - 1 do
                factor.codes[[line]][[k + field]] =
                    NumLane(fragment[[lane]], register * per_register + field, format);
            end;
        end;
    end;
    return factor;
end;

// NDF-BEGIN: PPU-HALF-DEPTH-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// At half K, A and B MUST have only the registers that hold the first half of k at the
// full K, in order. PpuHalfDepthHook names them.
// NDF-END: PPU-HALF-DEPTH-001

impdef func PpuHalfDepthHook(side: PpuSide, register: integer) => integer
begin
    return if side == PpuSide_A then register else 2 * register;
end;

// NDF-BEGIN: PPU-SUM-FRAGMENTS-001
// ndf: kind=executable level=L3 layer=ppu status=accepted
// Value v of a lane's C or D MUST be row g + 8 * (v DIVRM 4) and column
// q + 4 * (v MOD 4) on PPU 1.0. On 1.5 it MUST be row g + 8 * ((v DIVRM 2) MOD 2) and
// column 2 * q + v MOD 2 + 8 * (v DIVRM 4). A lane has N / 2 values, packed from the
// low end of register 0.
// NDF-END: PPU-SUM-FRAGMENTS-001

readonly func PpuSumPlace(lane: integer, value: integer) => (integer, integer)
begin
    let (g, q) = (lane DIVRM 4, lane MOD 4);
    if _PpuGeneration == PpuGeneration_1_0 then
        return (g + 8 * (value DIVRM 4), q + 4 * (value MOD 4));
    end;
    return (g + 8 * ((value DIVRM 2) MOD 2), 2 * q + (value MOD 2) + 8 * (value DIVRM 4));
end;
