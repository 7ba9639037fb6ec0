// PTO-TEST: {"id":"AVS-XE-NULL-AND-NARROW-SUMS-001","source":"asl/xe/dpas.asl","requirements":["XE-DPAS-001","XE-FLOATING-STAGE-001"],"kind":"execution","summary":"C may be null, and C and D may be 16 bits each","pass_condition":"a null C is zero, and a BF16 D is rounded once, at the end","related_sources":[]}

pure func Form(rows: integer, a: NumFormat, b: NumFormat, c: NumFormat, d: NumFormat) => XeDpasForm
begin
    return XeDpasForm { rows = rows, a = a, b = b, c = c, d = d };
end;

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
    let (bf16, fp32) = (NumFormat_BF16, NumFormat_FP32);

    Expect(XeDpas(Form(1, bf16, bf16, fp32, fp32), 0x4000, 0x4040) == 0x40C00000);
    Expect(XeDpas(Form(1, bf16, bf16, bf16, fp32), 0x4000_3F80, 0, 0) == 0x40000000_3F800000);
    Expect(XeDpas(Form(1, bf16, bf16, fp32, bf16), 0x3F818000_3F808000, 0, 0) == 0x3F82_3F80);

    // 256 + 1 in one stage, + 1 in the next.
    Expect(Dot(bf16, bf16, 0x4380, 0x3F80_0000_3F80, 0x3F80_0000_3F80) == 0x4381);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
