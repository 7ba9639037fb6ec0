// PTO-TEST: {"id":"AVS-PPU-LAST-SCALE-001","source":"asl/ppu/scales.asl","requirements":["PPU-SCALES-001"],"kind":"boundary","summary":"The scale FF is NaN, and FE is not","pass_condition":"FE times 00 is 1, and one FF spoils just its own row","related_sources":[]}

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
    var a_scales = PpuScales { registers = Filled(0xFEFEFEFE), selector = 0 };
    a_scales.registers[[0]] = 0xFE_FE_FF_FE;

    let d = Scaled(a_scales, PpuScales { registers = Filled(0), selector = 0 }, Filled(0));

    assert UInt(d[[0]][95:0]) == 0x42800000_7FC00000_7FC00000;
    return 0;
end;
