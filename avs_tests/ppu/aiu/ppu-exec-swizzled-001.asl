// PTO-TEST: {"id":"AVS-PPU-SWIZZLED-001","source":"asl/ppu/aiu.asl","requirements":["PPU-AIU-LOAD-001","PPU-SWIZZLE-1-0-001","PPU-SWIZZLE-1-5-001"],"kind":"execution","summary":"A swizzled copy follows its generation","pass_condition":"byte 36 of row 6 lands at offsets worked out by hand","related_sources":[]}

// Copies a swizzled box in which the dword at byte b of row r is 0x1000 * r + b.
func Stage(destination: integer, row_bytes: integer, rows: integer)
begin
    for row = 0 to rows - 1 do
        for dword = 0 to (row_bytes DIVRM 4) - 1 do
            EngineWrite(row * row_bytes + 4 * dword, 4, 0x1000 * row + 4 * dword);
        end;
    end;
    let tensor = PpuTensor {
        base = 0, element_bits = 8, width = row_bytes, height = rows, pitch = row_bytes
    };
    let box = PpuBox { width = row_bytes, height = rows, x = 0, y = 0, swizzled = TRUE };
    PpuAiuLoad(destination, tensor, box);
    PpuCommit();
    PpuWait();
end;

func main() => integer
begin
    Stage(1024, 128, 8);
    Expect(UInt(PpuReadShared(1024 + 768 + 68)) == 0x6024);
    Stage(2048, 64, 8);
    Expect(UInt(PpuReadShared(2048 + 384 + 20)) == 0x6024);
    _PpuGeneration = PpuGeneration_1_0;
    Stage(4096, 96, 8);
    Expect(UInt(PpuReadShared(4096 + 256 + 128 + 20)) == 0x6024);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
