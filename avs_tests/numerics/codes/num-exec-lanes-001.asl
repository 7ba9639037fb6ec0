// PTO-TEST: {"id":"NUM-AVS-LANES-001","source":"asl/numerics/codes.asl","requirements":["NUM-LANES-001"],"kind":"execution","summary":"Lanes count from the low end of a word","pass_condition":"reading and replacing touch one lane","related_sources":[]}

func main() => integer
begin
    assert NumLane(0x91, 0, NumFormat_E2M1) == 0x1;
    assert NumLane(0x91, 1, NumFormat_E2M1) == 0x9;
    assert NumLane(0x1234_5678, 2, NumFormat_S8) == 0x34;
    assert NumLane(0x1234_5678, 1, NumFormat_BF16) == 0x1234;

    assert NumWithLane(0x1234_5678, 3, NumFormat_U4, 0xA) == 0x1234_A678;
    assert NumWithLane(0x1234_5678, 1, NumFormat_U8, 0x01) == 0x1234_0178;
    assert NumWithLane(0x1234_5678, 0, NumFormat_S4, -1) == 0x1234_567F;
    return 0;
end;
