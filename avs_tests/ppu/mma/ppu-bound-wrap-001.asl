// PTO-TEST: {"id":"AVS-PPU-WRAP-001","source":"asl/ppu/mma.asl","requirements":["PPU-INTEGER-SUM-001"],"kind":"boundary","summary":"Integer sums wrap","pass_condition":"S32 passes its largest and least values","related_sources":[]}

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
    Expect(Dot(NumFormat_U8, NumFormat_S32, 0x7FFFFFFF, 0xFF, 0xFF) == 0x8000FE00);
    Expect(Dot(NumFormat_S8, NumFormat_S32, 0x80000000, 0xFF, 0x01) == 0x7FFFFFFF);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
