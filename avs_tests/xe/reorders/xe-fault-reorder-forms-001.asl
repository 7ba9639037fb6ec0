// PTO-TEST: {"id":"AVS-XE-REORDER-FORMS-001","source":"asl/xe/reorders.asl","requirements":["XE-REORDER-FORMS-001"],"kind":"fault","summary":"The reorders that there are","pass_condition":"other pairs of types, and rows that do not fill dwords, are refused","related_sources":[]}

func Refusal(source: NumFormat, source_order: XeOrder, target: NumFormat, target_order: XeOrder,
             rows: integer) => EngineRefusal
begin
    let image = XeReorder(XeLayout { format = source, order = source_order },
                          XeLayout { format = target, order = target_order }, rows, 1, 0x41414141);
    assert (image == 0) == EngineRefused();
    return _EngineRefusal;
end;

func main() => integer
begin
    let (plain, vnni, s8, fp16) = (XeOrder_Plain, XeOrder_VNNI, NumFormat_S8, NumFormat_FP16);

    Expect(Refusal(s8, vnni, fp16, plain, 2) == EngineRefusal_Shape);
    Expect(Refusal(s8, plain, fp16, vnni, 2) == EngineRefusal_None);
    Expect(Refusal(s8, plain, fp16, vnni, 3) == EngineRefusal_Shape);
    Expect(Refusal(NumFormat_FP64, vnni, NumFormat_FP64, plain, 1) == EngineRefusal_Types);
    Expect(Refusal(NumFormat_E8M0, plain, NumFormat_FP32, plain, 1) == EngineRefusal_None);
    Expect(Refusal(NumFormat_FP32, plain, NumFormat_E4M3, plain, 1) == EngineRefusal_None);

    assert !XeReorderTakes(s8, NumFormat_FP32) && !XeReorderTakes(NumFormat_E8M0, fp16);
    assert !XeReorderTakes(NumFormat_FP32, fp16) && !XeReorderTakes(fp16, NumFormat_E5M2);
    assert XeReorderTakes(NumFormat_FP32, NumFormat_E5M2) && XeWidens(NumFormat_U4, fp16);
    assert XeWidens(NumFormat_S4, fp16) && XeWidens(NumFormat_E2M1, fp16);
    assert XeWidens(NumFormat_E4M3, fp16) && XeWidens(NumFormat_E5M2, fp16);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
