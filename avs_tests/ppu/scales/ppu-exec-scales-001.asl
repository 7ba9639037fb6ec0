// PTO-TEST: {"id":"AVS-PPU-SCALES-001","source":"asl/ppu/scales.asl","requirements":["PPU-SCALES-001","PPU-SCALE-LAYOUT-001","PPU-MMA-001"],"kind":"execution","summary":"Each row and column has two scales","pass_condition":"only the selected lanes supply them, and each block of 32 products is scaled by its own","related_sources":[]}

// The code of a whole number that the format holds exactly.
pure func Code(whole: integer, format: NumFormat) => integer
begin
    return NumEncode(NumFromInteger(whole), format, NumIEEE()).code;
end;

pure func Filled(registers: integer) => PpuFragment
begin
    var fragment: PpuFragment;
    for lane = 0 to 31 do
        fragment[[lane]] = registers;
    end;
    return fragment;
end;

// Every element of A is 0.5, and every element of B is 2.
func Scaled(a_scales: PpuScales, b_scales: PpuScales, c: PpuFragment) => PpuFragment
begin
    let form = PpuMmaForm {
        columns = 16, depth = 64, a = NumFormat_E2M1, b = NumFormat_E2M1, sum = NumFormat_FP32
    };
    let (a, b) = (UInt(Replicate{128}('0001')), UInt(Replicate{128}('0100')));
    return PpuScaledMma(form, Filled(a), a_scales, Filled(b), b_scales, c);
end;

func main() => integer
begin
    var a_scales = PpuScales { registers = Filled(0xFFFFFFFF), selector = 1 };
    var b_scales = PpuScales { registers = Filled(0xFFFFFFFF), selector = 3 };
    for g = 0 to 7 do
        a_scales.registers[[4 * g + 1]] = 0x7F7F7F7F;
        b_scales.registers[[4 * g + 3]] = 0x7F7F7F7F;
    end;
    // Row 5 has the scales (2, 4), row 13 (8, 16), column 4 (1, 32) and column 12 (0.5, 1).
    a_scales.registers[[21]] = 0x83_82_81_80;
    b_scales.registers[[19]] = 0x7F_7E_84_7F;

    let d = Scaled(a_scales, b_scales, Filled(0x3F800000));

    assert UInt(d[[0]][31:0]) == Code(1 + 64, NumFormat_FP32);
    assert UInt(d[[22]][31:0]) == Code(1 + 32 * (2 + 4 * 32), NumFormat_FP32);      // (5, 4)
    assert UInt(d[[22]][63:32]) == Code(32 * (2 + 4), NumFormat_FP32);              // (5, 5)
    assert UInt(d[[22]][223:192]) == Code(32 * (4 + 16), NumFormat_FP32);           // (13, 12)
    assert UInt(d[[31]][255:224]) == Code(64, NumFormat_FP32);                      // (15, 15)
    return 0;
end;
