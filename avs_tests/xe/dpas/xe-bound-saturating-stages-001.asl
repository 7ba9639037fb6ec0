// PTO-TEST: {"id":"AVS-XE-SATURATING-STAGES-001","source":"asl/xe/dpas.asl","requirements":["XE-INTEGER-STAGE-001"],"kind":"boundary","summary":"An implementation can saturate at each stage","pass_condition":"+6 is lost at the top before the next stage takes 4 away","related_sources":[]}

implementation func XeOverflowHook(sum: integer, format: NumFormat) => integer
begin
    return Min(sum, NumIntegerRange(format).item1);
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
    Expect(Dot(NumFormat_S8, NumFormat_S32, 0x7FFFFFFF, 0xFC_02000000, 0x01_03000000)
           == 0x7FFFFFFB);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
