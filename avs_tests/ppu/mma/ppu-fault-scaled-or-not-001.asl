// PTO-TEST: {"id":"AVS-PPU-SCALED-OR-NOT-001","source":"asl/ppu/mma.asl","requirements":["PPU-MMA-001","ENGINE-REFUSAL-001"],"kind":"fault","summary":"Each MMA refuses the other's types","pass_condition":"E2M1 needs scales, nothing else takes them, 1.0 has none, and D is then zero","related_sources":[]}

pure func Form(columns: integer, depth: integer, a: NumFormat, b: NumFormat,
               sum: NumFormat) => PpuMmaForm
begin
    return PpuMmaForm { columns = columns, depth = depth, a = a, b = b, sum = sum };
end;

func main() => integer
begin
    let fp4 = Form(8, 64, NumFormat_E2M1, NumFormat_E2M1, NumFormat_FP32);
    let fp8 = Form(8, 32, NumFormat_E4M3, NumFormat_E4M3, NumFormat_FP32);
    var c: PpuFragment;
    var scales: PpuScales;
    c[[0]] = 0x3F800000;

    Expect(PpuMma(fp4, c, c, c)[[0]] == 0 && _EngineRefusal == EngineRefusal_Types);
    Expect(PpuScaledMma(fp8, c, scales, c, scales, c)[[0]] == 0);
    assert _EngineRefusal == EngineRefusal_Types;
    _PpuGeneration = PpuGeneration_1_0;
    Expect(PpuMma(fp8, c, c, c)[[0]] == 0 && _EngineRefusal == EngineRefusal_Generation);
    Expect(PpuScaledMma(fp4, c, scales, c, scales, c)[[0]] == 0);
    assert _EngineRefusal == EngineRefusal_Generation;
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
