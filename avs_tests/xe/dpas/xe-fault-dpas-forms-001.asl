// PTO-TEST: {"id":"AVS-XE-DPAS-FORMS-001","source":"asl/xe/dpas.asl","requirements":["XE-DPAS-FORMS-001","ENGINE-REFUSAL-001"],"kind":"fault","summary":"The forms that DPAS has","pass_condition":"other types and repeat counts are refused, with a result of zero","related_sources":[]}

pure func Form(rows: integer, a: NumFormat, b: NumFormat, c: NumFormat, d: NumFormat) => XeDpasForm
begin
    return XeDpasForm { rows = rows, a = a, b = b, c = c, d = d };
end;


func Refusal(rows: integer, a: NumFormat, b: NumFormat, c: NumFormat,
             d: NumFormat) => EngineRefusal
begin
    let result = XeDpas(Form(rows, a, b, c, d), 0x3C00, 0, 0);
    assert (result == 0) == EngineRefused();
    return _EngineRefusal;
end;

func main() => integer
begin
    let (fp32, tf32, fp16, bf16) = (NumFormat_FP32, NumFormat_TF32, NumFormat_FP16, NumFormat_BF16);
    let (s8, u8, u4) = (NumFormat_S8, NumFormat_U8, NumFormat_U4);
    let (s32, u32) = (NumFormat_S32, NumFormat_U32);

    Expect(Refusal(0, tf32, tf32, fp32, fp32) == EngineRefusal_Shape);
    Expect(Refusal(8, tf32, tf32, fp32, fp32) == EngineRefusal_None);
    Expect(Refusal(9, tf32, tf32, fp32, fp32) == EngineRefusal_Shape);
    Expect(Refusal(1, fp16, fp16, fp16, fp32) == EngineRefusal_None);
    Expect(Refusal(9, fp16, fp16, bf16, fp32) == EngineRefusal_Types);
    Expect(Refusal(1, fp16, fp16, fp32, bf16) == EngineRefusal_Types);
    Expect(Refusal(1, u8, u4, u32, s32) == EngineRefusal_None);

    assert !XeDpasTakes(fp32, fp32, fp32) && !XeDpasTakes(fp16, bf16, fp32);
    assert !XeDpasTakes(tf32, fp32, fp32) && !XeDpasTakes(tf32, tf32, tf32);
    assert !XeDpasTakes(s8, u8, u32) && !XeDpasTakes(u8, s8, u32) && !XeDpasTakes(u8, u8, fp32);
    assert !XeDpasTakes(s8, NumFormat_S16, s32) && XeDpasTakes(u4, NumFormat_S4, s32);
    assert XeDpasTakes(s8, u8, s32);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
