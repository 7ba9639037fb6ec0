// PTO-TEST: {"id":"AVS-PPU-SHAPES-001","source":"asl/ppu/generations.asl","requirements":["PPU-SHAPES-001"],"kind":"fault","summary":"The shapes of each generation","pass_condition":"1.0 refuses what only 1.5 has, and both refuse the rest for its types or shape","related_sources":[]}

pure func Form(columns: integer, depth: integer, a: NumFormat, b: NumFormat,
               sum: NumFormat) => PpuMmaForm
begin
    return PpuMmaForm { columns = columns, depth = depth, a = a, b = b, sum = sum };
end;


func Refusal(columns: integer, depth: integer, factors: NumFormat) => EngineRefusal
begin
    EngineBegin();
    PpuRequireForm(Form(columns, depth, factors, factors, NumFormat_FP32));
    return _EngineRefusal;
end;

func main() => integer
begin
    for columns = 7 to 17 do
        for depth = 4 to 32 do
            let exists = columns IN {8, 16} && depth IN {8, 16};
            _PpuGeneration = PpuGeneration_1_5;
            Expect(Refusal(columns, depth, NumFormat_FP16)
                   == (if exists then EngineRefusal_None else EngineRefusal_Shape));
            _PpuGeneration = PpuGeneration_1_0;
            Expect(Refusal(columns, depth, NumFormat_FP16)
                   == (if !exists then EngineRefusal_Shape
                       else if columns + depth == 32 then EngineRefusal_None
                       else EngineRefusal_Generation));
        end;
    end;
    Expect(Refusal(16, 32, NumFormat_E4M3) == EngineRefusal_Generation);
    Expect(Refusal(16, 64, NumFormat_E2M1) == EngineRefusal_Generation);
    Expect(Refusal(16, 32, NumFormat_E2M1) == EngineRefusal_Shape);
    Expect(Refusal(3, 3, NumFormat_S8) == EngineRefusal_Types);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
