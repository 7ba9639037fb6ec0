// PTO-TEST: {"id":"AVS-PPU-SWIZZLE-SLICES-001","source":"asl/ppu/shared-memory.asl","requirements":["PPU-SWIZZLE-1-0-001"],"kind":"execution","summary":"The swizzle of PPU 1.0","pass_condition":"bytes of each slice of 16 rows are at offsets worked out by hand","related_sources":[]}

func main() => integer
begin
    assert PpuSwizzleBySlices(16, 0, 15) == 15;
    assert PpuSwizzleBySlices(16, 3, 17) == 16 * 7 + 1;
    assert PpuSwizzleBySlices(16, 4, 0) == 128 + 16;
    assert PpuSwizzleBySlices(16, 9, 16) == 256 + 16 * 3;
    assert PpuSwizzleBySlices(16, 2, 32) == 512;
    assert PpuSwizzleBySlices(16, 0, 64) == 1024 + 16 * 2;
    assert PpuSwizzleBySlices(16, 13, 127) == 1536 + 384 + 15;
    assert PpuSwizzleBySlices(8, 0, 96) == 768 + 16 * 6;
    return 0;
end;
