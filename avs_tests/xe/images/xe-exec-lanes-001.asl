// PTO-TEST: {"id":"AVS-XE-LANES-001","source":"asl/xe/images.asl","requirements":["XE-LANES-001"],"kind":"execution","summary":"Elements are dealt out to 16 lanes","pass_condition":"lane 3 owns elements 3, 19 and 35, or of 4-bit types 6, 7, 38 and 39","related_sources":[]}

func main() => integer
begin
    assert XeLaneIndex(3, 0, NumFormat_BF16) == 3;
    assert XeLaneIndex(3, 1, NumFormat_S8) == 19;
    assert XeLaneIndex(3, 2, NumFormat_FP32) == 35;
    assert XeLaneIndex(3, 0, NumFormat_U4) == 6;
    assert XeLaneIndex(3, 1, NumFormat_U4) == 7;
    assert XeLaneIndex(3, 2, NumFormat_E2M1) == 38;
    assert XeLaneIndex(3, 3, NumFormat_S4) == 39;
    return 0;
end;
