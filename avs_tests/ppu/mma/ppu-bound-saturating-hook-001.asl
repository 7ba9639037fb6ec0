// PTO-TEST: {"id":"AVS-PPU-SATURATING-HOOK-001","source":"asl/ppu/mma.asl","requirements":["PPU-INTEGER-SUM-001"],"kind":"boundary","summary":"An integer MMA gives its exact sums to PpuOverflowHook","pass_condition":"with a hook that saturates, a sum past the greatest S32 stops there and another is kept","related_sources":[]}

implementation func PpuOverflowHook(sum: integer) => integer
begin
    return Max(-(2^31), Min(sum, 2^31 - 1));
end;

func main() => integer
begin
    let form = PpuMmaForm {
        columns = 8, depth = 16, a = NumFormat_S8, b = NumFormat_S8, sum = NumFormat_S32
    };
    var a, b, c: PpuFragment;
    a[[0]] = 3;
    b[[0]] = 5;
    c[[0]] = 0x00000007_7FFFFFF8;

    let d = PpuMma(form, a, b, c);

    assert d[[0]] == 0x00000007_7FFFFFFF;
    return 0;
end;
