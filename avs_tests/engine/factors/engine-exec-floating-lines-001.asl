// PTO-TEST: {"id":"AVS-ENGINE-FLOATING-LINES-001","source":"asl/engine/factors.asl","requirements":["ENGINE-FACTORS-001"],"kind":"execution","summary":"Floating lines obey the control","pass_condition":"a subnormal is kept, or flushed to a zero of its sign","related_sources":[]}

func main() => integer
begin
    var factor = EngineNewFactor(NumFormat_FP16, 2, 2);
    factor.codes[[0]][[0]] = 0xC500;
    factor.codes[[1]][[1]] = 0x8001;
    var flushing = NumIEEE();
    flushing.flush_inputs = TRUE;

    let (kept, flushed) = (EngineValuesOf(factor, NumIEEE()), EngineValuesOf(factor, flushing));

    assert NumToInteger(flushed[[0]][[0]]) == -5;
    assert NumPack(kept[[1]][[1]], NumFormat_FP32) == 0xB3800000;
    assert NumPack(flushed[[1]][[1]], NumFormat_FP32) == 0x80000000;
    return 0;
end;
