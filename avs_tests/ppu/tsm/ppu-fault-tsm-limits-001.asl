// PTO-TEST: {"id":"AVS-PPU-TSM-LIMITS-001","source":"asl/ppu/tsm.asl","requirements":["PPU-TSM-1-0-001","PPU-TSM-1-5-001"],"kind":"fault","summary":"What the fragment loads refuse","pass_condition":"each belongs to one generation, and must stay within its box and shared memory","related_sources":[]}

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


func Slices(base: integer, height: integer, row: integer, byte: integer) => EngineRefusal
begin
    let fragment = PpuTsmLoadSlices(base, height, row, byte);
    assert fragment[[1]] == 0 || !EngineRefused();
    return _EngineRefusal;
end;

func Rows(chunk: integer, lbo: integer, row_bytes: integer) => EngineRefusal
begin
    let fragment = PpuTsmLoadRows(chunk, lbo, 1, row_bytes);
    assert fragment[[0]] == 0 || !EngineRefused();
    return _EngineRefusal;
end;

func main() => integer
begin
    Stage(0, 64, 16);

    Expect(Slices(0, 16, 0, 0) == EngineRefusal_Generation);
    Expect(Rows(0, 0, 32) == EngineRefusal_Shape && Rows(0, 0, 0) == EngineRefusal_Shape);
    Expect(Rows(0, 4096, 64) == EngineRefusal_Address);
    Expect(Rows(4096 - 30, 0, 64) == EngineRefusal_None);

    _PpuGeneration = PpuGeneration_1_0;
    Expect(Rows(0, 0, 64) == EngineRefusal_Generation);
    Expect(Slices(0, 16, 0, 0) == EngineRefusal_None);
    Expect(Slices(0, 16, 0, 96) == EngineRefusal_None);
    Expect(Slices(0, 18, 0, 0) == EngineRefusal_Shape);
    Expect(Slices(0, 16, 1, 0) == EngineRefusal_Shape);
    Expect(Slices(0, 16, -1, 0) == EngineRefusal_Shape);
    Expect(Slices(0, 16, 0, 97) == EngineRefusal_Shape);
    Expect(Slices(0, 16, 0, -1) == EngineRefusal_Shape);
    Expect(Slices(64, 16, 0, 0) == EngineRefusal_Alignment);
    Expect(Slices(0, 16, 0, 8) == EngineRefusal_Alignment);
    Expect(Slices(65536 - 512, 16, 0, 0) == EngineRefusal_None);
    Expect(Slices(65536 - 384, 16, 0, 0) == EngineRefusal_Address);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
