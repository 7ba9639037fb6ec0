// PTO-TEST: {"id":"AVS-PPU-SHARED-ADDRESSES-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-SHARED-ADDRESSES-001"],"kind":"fault","summary":"A copy must be aligned and fit","pass_condition":"the last 128 bytes can be filled, but no more, and not from an odd place","related_sources":[]}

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


func Refusal(destination: integer, rows: integer) => EngineRefusal
begin
    PpuAiuLoad(destination, Tensor(0, 8, 16, 1, 16), Box(16, rows, 0, 0, FALSE));
    return _EngineRefusal;
end;

func main() => integer
begin
    EngineWrite(0, 1, 7);

    Expect(Refusal(64, 1) == EngineRefusal_Alignment);
    Expect(Refusal(-128, 1) == EngineRefusal_Address);
    Expect(Refusal(65536 - 128, 9) == EngineRefusal_Address);
    assert IsZero(_PpuIssued[[4]]) && IsZero(_PpuIssued[[4088]]);
    Expect(Refusal(65536 - 128, 8) == EngineRefusal_None && UInt(_PpuIssued[[4088]]) == 7);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
