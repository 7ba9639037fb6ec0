// PTO-TEST: {"id":"AVS-PPU-EARLY-READ-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-ASYNC-001"],"kind":"ordering","summary":"An implementation can expose early reads","pass_condition":"the hook is asked about just the words that a copy will change","related_sources":[]}

implementation func PpuEarlyReadHook(present: bits(32), coming: bits(32)) => bits(32)
begin
    return NOT coming;
end;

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
    EngineWrite(4, 4, 0x0000FFFF);
    PpuAiuLoad(0, Tensor(0, 8, 16, 1, 16), Box(16, 1, 0, 0, FALSE));

    Expect(UInt(PpuReadShared(4)) == 0xFFFF0000 && IsZero(PpuReadShared(0)));
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
