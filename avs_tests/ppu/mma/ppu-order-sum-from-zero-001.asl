// PTO-TEST: {"id":"AVS-PPU-SUM-FROM-ZERO-001","source":"asl/ppu/mma.asl","requirements":["PPU-FLOATING-SUM-001"],"kind":"ordering","summary":"Products are summed from zero in ascending k, and C is added last","pass_condition":"ones beside 2^24 survive only if they come first","related_sources":[]}

// D(0, 0). `a` and `b` are register 0 of lanes 0 and 1, lane 0 lowest: the first values of k.
func Dot(factors: NumFormat, sums: NumFormat, c: integer, a: integer, b: integer) => integer
begin
    var left, right, addend: PpuFragment;
    left[[0]] = UInt(a[31:0]);
    left[[1]] = UInt(a[63:32]);
    right[[0]] = UInt(b[31:0]);
    right[[1]] = UInt(b[63:32]);
    addend[[0]] = c;
    let form = PpuMmaForm {
        columns = 8, depth = 128 DIVRM NumWidth(factors), a = factors, b = factors, sum = sums
    };
    let d = PpuMma(form, left, right, addend);
    assert _EngineRefusal == EngineRefusal_None;
    return NumLane(d[[0]], 0, sums);
end;

func main() => integer
begin
    let (bf16, fp32, ones) = (NumFormat_BF16, NumFormat_FP32, 0x3F80_3F80_3F80_3F80);

    Expect(Dot(bf16, fp32, 0, 0x4B80_3F80_3F80, ones) == 0x4B800001);
    Expect(Dot(bf16, fp32, 0, 0x3F80_3F80_4B80, ones) == 0x4B800000);
    Expect(Dot(bf16, fp32, 0x4B800000, 0x3F80_3F80, ones) == 0x4B800001);
    // The running sum is FP32 even if D is not: 256 + 1 + 1.
    Expect(Dot(bf16, bf16, 0, 0x3F80_3F80_4380, ones) == 0x4381);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
