// PTO-TEST: {"id":"AVS-XE-WRAP-001","source":"asl/xe/dpas.asl","requirements":["XE-INTEGER-STAGE-001"],"kind":"boundary","summary":"Integer sums wrap","pass_condition":"S32 and U32 each pass their largest value","related_sources":[]}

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
    Expect(Dot(NumFormat_S8, NumFormat_S32, 0x7FFFFFFF, 2, 3) == 0x80000005);
    Expect(Dot(NumFormat_U4, NumFormat_U32, 0xFFFFFFFF, 15, 15) == 224);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
