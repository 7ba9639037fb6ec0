// PTO-TEST: {"id":"AVS-PPU-B-SCALE-LAYOUT-001","source":"asl/ppu/scales.asl","requirements":["PPU-SCALE-LAYOUT-001"],"kind":"execution","summary":"An implementation can lay B's scales out another way","pass_condition":"the hook places the scales of B and not those of A","related_sources":[]}

implementation func PpuBScaleHook(selector: integer, line: integer,
                                  block: integer) => (integer, integer)
begin
    return (31, 3);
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
    let a_scales = PpuScales { registers = Filled(0x7F_7F_7F_7F), selector = 0 };
    var b_scales = a_scales;
    b_scales.registers[[31]] = 0x80_7F_7F_7F;

    let doubled = Scaled(a_scales, b_scales, Filled(0));
    let swapped = Scaled(b_scales, a_scales, Filled(0));

    assert UInt(doubled[[0]][31:0]) == 0x43000000 && UInt(swapped[[0]][31:0]) == 0x42800000;
    return 0;
end;
