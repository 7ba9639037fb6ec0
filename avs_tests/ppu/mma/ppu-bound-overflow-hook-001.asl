// PTO-TEST: {"id":"AVS-PPU-OVERFLOW-HOOK-001","source":"asl/ppu/mma.asl","requirements":["PPU-INTEGER-SUM-001"],"kind":"boundary","summary":"The default overflow hook gives a value of S32","pass_condition":"sums at its limits are kept, and those beyond wrap","related_sources":[]}

func main() => integer
begin
    let (least, greatest) = (-(2^31), 2^31 - 1);
    let at_limits = (PpuOverflowHook(least), PpuOverflowHook(greatest));
    assert at_limits.item0 == least && at_limits.item1 == greatest;
    let beyond = (PpuOverflowHook(least - 1), PpuOverflowHook(greatest + 1));
    assert beyond.item0 == greatest && beyond.item1 == least;
    return 0;
end;
