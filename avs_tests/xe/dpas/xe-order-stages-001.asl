// PTO-TEST: {"id":"AVS-XE-STAGES-001","source":"asl/xe/dpas.asl","requirements":["XE-FLOATING-STAGE-001","XE-DPAS-001"],"kind":"ordering","summary":"Each stage rounds once, starting from C","pass_condition":"ones beside 2^24 survive only if they share a stage","related_sources":[]}

// D(0, 0). `a` and `b` each hold the first two stages' dwords, the first lowest.
func Dot(factors: NumFormat, sums: NumFormat, c: integer, a: integer, b: integer) => integer
begin
    let form = XeDpasForm { rows = 1, a = factors, b = factors, c = sums, d = sums };
    let d = XeDpas(form, c, a, UInt(b[31:0]) + (UInt(b[63:32]) << 512));
    assert _EngineRefusal == EngineRefusal_None;
    return NumLane(d, 0, sums);
end;

func main() => integer
begin
    let (bf16, fp32, ones) = (NumFormat_BF16, NumFormat_FP32, 0x3F80_3F80_3F80_3F80);

    Expect(Dot(bf16, fp32, 0x4B800000, 0x3F80_3F80, ones) == 0x4B800001);
    Expect(Dot(bf16, fp32, 0x4B800000, 0x3F80_3F80_0000, ones) == 0x4B800000);
    // 2^24 - 2^24, and then + 1. The other order would lose the 1.
    Expect(Dot(bf16, fp32, 0x4B800000, 0x3F80_0000_CB80, ones) == 0x3F800000);
    // A TF32 stage has one term, and the low bits of its words count for nothing.
    Expect(Dot(NumFormat_TF32, fp32, 0x4B800000, 0x3F801FFF_3F800000, 0x3F800000_3F801FFF)
           == 0x4B800000);
    Expect(Dot(bf16, fp32, 0, 0xFFC1, 0x3F80) == 0x7FC00000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
