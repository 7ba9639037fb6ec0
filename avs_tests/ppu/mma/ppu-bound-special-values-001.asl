// PTO-TEST: {"id":"AVS-PPU-SPECIAL-VALUES-001","source":"asl/ppu/mma.asl","requirements":["PPU-FLOATING-SUM-001","PPU-MMA-001"],"kind":"boundary","summary":"Subnormals, NaNs and low bits","pass_condition":"subnormals are kept, NaNs are canonical, and TF32 but not FP32 loses its low bits","related_sources":[]}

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
    let fp32 = NumFormat_FP32;

    Expect(Dot(NumFormat_BF16, fp32, 1, 0x0001, 0x3F80) == 0x00010001);
    Expect(Dot(NumFormat_E4M3, fp32, 0, 0x7E, 0x01) == 0x3F600000);
    Expect(Dot(NumFormat_E5M2, NumFormat_FP16, 0, 0xFE, 0x3C) == 0x7E00);
    Expect(Dot(NumFormat_TF32, fp32, 0, 0x3F801FFF, 0x40001FFF) == 0x40000000);
    Expect(Dot(fp32, fp32, 0, 0x3F801FFF, 0x40000000) == 0x40001FFF);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
