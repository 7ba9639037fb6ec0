// PTO-TEST: {"id":"AVS-PPU-AIU-LONG-ROWS-001","source":"asl/ppu/aiu.asl","requirements":["PPU-AIU-LOAD-001"],"kind":"boundary","summary":"A box that is not swizzled may have rows of any length","pass_condition":"two rows of 512 bytes arrive word for word, and nothing follows them","related_sources":[]}

func main() => integer
begin
    for word = 0 to 256 do
        EngineWrite(4 * word, 4, 1000 + word);
    end;
    let tensor = PpuTensor { base = 0, element_bits = 32, width = 128, height = 3, pitch = 512 };
    PpuAiuLoad(0, tensor, PpuBox { width = 128, height = 2, x = 0, y = 0, swizzled = FALSE });
    assert _EngineRefusal == EngineRefusal_None;
    PpuCommit();
    PpuWait();

    for word = 0 to 271 do
        let data = PpuReadShared(4 * word);
        assert UInt(data) == (if word < 256 then 1000 + word else 0);
    end;
    return 0;
end;
