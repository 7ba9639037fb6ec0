// PTO-TEST: {"id":"AVS-PPU-HALF-DEPTH-001","source":"asl/ppu/fragments.asl","requirements":["PPU-HALF-DEPTH-001","PPU-FACTOR-FRAGMENTS-001"],"kind":"execution","summary":"The registers at half K, and at N = 8","pass_condition":"the second register is lines 8 to 15 at half K, and later k for a B of 8 columns","related_sources":[]}

pure func Form(columns: integer, depth: integer, a: NumFormat, b: NumFormat,
               sum: NumFormat) => PpuMmaForm
begin
    return PpuMmaForm { columns = columns, depth = depth, a = a, b = b, sum = sum };
end;

func main() => integer
begin
    let s8 = NumFormat_S8;
    var fragment: PpuFragment;
    fragment[[22]] = 0xEEEEEEEE_88776655_44332211;

    let a = PpuFactor(PpuSide_A, Form(8, 16, s8, NumFormat_U8, NumFormat_S32), fragment);
    let b = PpuFactor(PpuSide_B, Form(16, 16, s8, NumFormat_U8, NumFormat_S32), fragment);
    let narrow = PpuFactor(PpuSide_B, Form(8, 32, s8, s8, NumFormat_S32), fragment);

    assert a.format == s8 && a.codes[[5]][[8]] == 0x11 && a.codes[[13]][[11]] == 0x88;
    assert b.format == NumFormat_U8 && b.codes[[5]][[9]] == 0x22 && b.codes[[13]][[8]] == 0x55;
    assert a.codes[[5]][[12]] == 0 && a.codes[[5]][[24]] == 0;
    assert narrow.lines == 8 && narrow.codes[[5]][[24]] == 0x55 && narrow.codes[[13]][[8]] == 0;
    return 0;
end;
