// PTO-TEST: {"id":"AVS-XE-TARGET-IN-HOOK-001","source":"asl/xe/images.asl","requirements":["XE-TARGETS-001","XE-FLOATING-STAGE-001"],"kind":"state-transition","summary":"A hook can tell the targets apart","pass_condition":"a control that flushes only on Xe-HPC keeps a subnormal on the initial target","related_sources":[]}

implementation func XeControlHook() => NumControl
begin
    var control = NumIEEE();
    control.flush_inputs = _XeTarget == XeTarget_HPC;
    return control;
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
    Expect(Dot(NumFormat_BF16, NumFormat_FP32, 1, 0x0001, 0x3F80) == 0x00010001);
    _XeTarget = XeTarget_HPC;
    Expect(Dot(NumFormat_BF16, NumFormat_FP32, 1, 0x0001, 0x3F80) == 0);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
