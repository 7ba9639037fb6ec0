// PTO-TEST: {"id":"AVS-ENGINE-SPLIT-SUM-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-SPLIT-001"],"kind":"ordering","summary":"Partial sums are added in ascending order","pass_condition":"2^24 absorbs two later ones but not two earlier ones, and integers wrap","related_sources":[]}

func main() => integer
begin
    Expect(EngineSplitSumHook(0x3F800000_3F800000_4B800000, 3, NumFormat_FP32) == 0x4B800000);
    Expect(EngineSplitSumHook(0x4B800000_3F800000_3F800000, 3, NumFormat_FP32) == 0x4B800001);
    Expect(EngineSplitSumHook(0x00000009_00000002_7FFFFFFF, 2, NumFormat_S32) == 0x80000001);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
