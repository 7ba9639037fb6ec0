// PTO-TEST: {"id":"AVS-PPU-TSM-TRANSPOSED-001","source":"asl/ppu/tsm.asl","requirements":["PPU-TSM-TRANSPOSED-001"],"kind":"execution","summary":"The default transposing load","pass_condition":"element (r, c) of each register's 8 x 8 matrix becomes element (c, r)","related_sources":[]}

func main() => integer
begin
    var plain: PpuFragment;
    for lane = 0 to 31 do
        for half = 0 to 7 do
            let (row, column) = (lane DIVRM 4, 2 * (lane MOD 4) + (half MOD 2));
            let code = 0x100 * (half DIVRM 2) + 0x10 * row + column;
            plain[[lane]] = plain[[lane]] + (code << (16 * half));
        end;
    end;

    let transposed = PpuTransposeHook(plain);

    assert transposed[[0]] == 0x0310_0300_0210_0200_0110_0100_0010_0000;
    assert transposed[[22]] == 0x0355_0345_0255_0245_0155_0145_0055_0045;
    assert transposed[[31]] == 0x0377_0367_0277_0267_0177_0167_0077_0067;
    return 0;
end;
