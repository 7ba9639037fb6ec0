// PTO-TEST: {"id":"AVS-PPU-COMMIT-AND-WAIT-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-ASYNC-001"],"kind":"ordering","summary":"A copy needs a commit and then a wait","pass_condition":"until both, a read gives the old bytes, and a wait does not complete a later copy","related_sources":[]}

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

func main() => integer
begin
    EngineWrite(12, 4, 0x11111111);
    PpuAiuLoad(0, Tensor(0, 8, 16, 1, 16), Box(16, 1, 0, 0, FALSE));

    PpuWait();
    Expect(IsZero(PpuReadShared(12)));
    PpuCommit();
    Expect(IsZero(PpuReadShared(12)));

    EngineWrite(12, 4, 0x22222222);
    PpuAiuLoad(0, Tensor(0, 8, 16, 1, 16), Box(16, 1, 0, 0, FALSE));
    PpuWait();
    Expect(UInt(PpuReadShared(12)) == 0x11111111);
    PpuCommit();
    PpuWait();
    Expect(UInt(PpuReadShared(12)) == 0x22222222);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
