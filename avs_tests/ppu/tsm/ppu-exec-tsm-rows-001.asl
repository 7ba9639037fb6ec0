// PTO-TEST: {"id":"AVS-PPU-TSM-ROWS-001","source":"asl/ppu/tsm.asl","requirements":["PPU-TSM-1-5-001"],"kind":"execution","summary":"The fragment load of PPU 1.5","pass_condition":"at both row widths, the offsets for A and for B give each register its row and byte","related_sources":[]}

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
    for mode = 0 to 1 do
        let row_bytes = 128 >> mode;
        Stage(1024, row_bytes, 16);

        let a = PpuTsmLoadRows(64 + 2, 1, row_bytes DIVRM 2, row_bytes);
        let b = PpuTsmLoadRows(64 + 2, row_bytes DIVRM 2, 1, row_bytes);

        for lane = 0 to 31 do
            let first = 0x1000 * (lane DIVRM 4) + 32 + 4 * (lane MOD 4);
            let each = first * 0x1_00000001_00000001_00000001;
            assert a[[lane]] == each + 0x8010_00000010_00008000_00000000;
            assert b[[lane]] == each + 0x8010_00008000_00000010_00000000;
        end;
    end;
    return 0;
end;
