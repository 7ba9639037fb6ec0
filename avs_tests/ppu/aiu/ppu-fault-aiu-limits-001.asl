// PTO-TEST: {"id":"AVS-PPU-AIU-LIMITS-001","source":"asl/ppu/aiu.asl","requirements":["PPU-AIU-LIMITS-001"],"kind":"fault","summary":"What a copy refuses","pass_condition":"each generation has its own widths, heights and pitches, and a read outside memory copies nothing","related_sources":[]}

pure func Tensor(base: integer, element_bits: integer, width: integer, height: integer,
                 pitch: integer) => PpuTensor
begin
    return PpuTensor {
        base = base, element_bits = element_bits, width = width, height = height, pitch = pitch
    };
end;

pure func Box(width: integer, height: integer, x: integer, y: integer,
              swizzled: boolean) => PpuBox
begin
    return PpuBox { width = width, height = height, x = x, y = y, swizzled = swizzled };
end;


func Refusal(element_bits: integer, width: integer, height: integer,
             swizzled: boolean) => EngineRefusal
begin
    let tensor = Tensor(0, element_bits, 8, 1, element_bits);
    PpuAiuLoad(0, tensor, Box(width, height, 0, 0, swizzled));
    return _EngineRefusal;
end;

func main() => integer
begin
    Expect(Refusal(4, 32, 1, FALSE) == EngineRefusal_Types);
    Expect(Refusal(64, 2, 1, FALSE) == EngineRefusal_Types);
    Expect(Refusal(8, 16, 0, FALSE) == EngineRefusal_Shape);
    Expect(Refusal(8, 0, 1, FALSE) == EngineRefusal_Shape);
    Expect(Refusal(8, 24, 1, FALSE) == EngineRefusal_Shape);
    for chunks = 1 to 10 do
        _PpuGeneration = PpuGeneration_1_5;
        Expect((Refusal(32, 4 * chunks, 1, TRUE) == EngineRefusal_None) == (chunks IN {4, 8}));
        _PpuGeneration = PpuGeneration_1_0;
        Expect((Refusal(16, 8 * chunks, 4, TRUE) == EngineRefusal_None)
               == (chunks IN {2, 4, 6, 8}));
    end;
    Expect(Refusal(8, 32, 6, TRUE) == EngineRefusal_Shape);
    PpuAiuLoad(0, Tensor(0, 8, 16, 1, 32), Box(16, 1, 0, 0, FALSE));
    assert _EngineRefusal == EngineRefusal_Generation;

    EngineWrite(65520, 1, 7);
    PpuAiuLoad(0, Tensor(65520, 8, 16, 2, 16), Box(16, 2, 0, 0, FALSE));
    assert _EngineRefusal == EngineRefusal_Address && IsZero(_PpuIssued[[0]]);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
