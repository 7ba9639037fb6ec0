// PTO-TEST: {"id":"AVS-PPU-ROUND-DOWN-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-SHARED-ADDRESSES-001"],"kind":"execution","summary":"An implementation can ignore low address bits","pass_condition":"a copy to 200 then lands at 128","related_sources":[]}

implementation func PpuMisalignedHook(address: integer, alignment: integer) => integer
begin
    return AlignDownSize(address, alignment);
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
    EngineWrite(0, 1, 7);
    PpuAiuLoad(200, Tensor(0, 8, 16, 1, 16), Box(16, 1, 0, 0, FALSE));

    assert _EngineRefusal == EngineRefusal_None && UInt(_PpuIssued[[8]]) == 7;
    return 0;
end;
