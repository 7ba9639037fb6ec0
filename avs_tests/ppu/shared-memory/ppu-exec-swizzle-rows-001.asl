// PTO-TEST: {"id":"AVS-PPU-SWIZZLE-ROWS-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-SWIZZLE-1-5-001"],"kind":"execution","summary":"The swizzles of PPU 1.5","pass_condition":"every chunk of 16 rows is where the formulas put it","related_sources":[]}

func main() => integer
begin
    for row = 0 to 15 do
        for chunk = 0 to 7 do
            let byte = 16 * chunk + ((row * chunk) MOD 16);
            let moved = UInt(byte[6:0] XOR (16 * (row MOD 8))[6:0]);
            assert PpuSwizzleByRows(128 * row + byte, 128) == 128 * row + moved;
            if byte < 64 then
                let narrow = UInt(byte[5:0] XOR (16 * ((row DIVRM 2) MOD 4))[5:0]);
                assert PpuSwizzleByRows(64 * row + byte, 64) == 64 * row + narrow;
            end;
        end;
    end;
    return 0;
end;
