// PTO-TEST: {"id":"AVS-PPU-TSM-SLICES-001","source":"asl/ppu/tsm.asl","requirements":["PPU-TSM-1-0-001"],"kind":"execution","summary":"The fragment load of PPU 1.0","pass_condition":"each register holds the row and byte that its lane should","related_sources":[]}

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
    _PpuGeneration = PpuGeneration_1_0;
    Stage(128, 128, 20);

    let fragment = PpuTsmLoadSlices(128, 20, 4, 80);

    for lane = 0 to 31 do
        let first = 0x1000 * (4 + (lane DIVRM 4)) + 80 + 4 * (lane MOD 4);
        let each = first * 0x1_00000001_00000001_00000001;
        assert fragment[[lane]] == each + 0x8010_00008000_00000010_00000000;
    end;
    return 0;
end;
