// PTO-TEST: {"id":"AVS-ENGINE-CONVERT-001","source":"asl/engine/factors.asl","requirements":["ENGINE-CONVERT-001"],"kind":"execution","summary":"An image is converted code by code","pass_condition":"ties go to even, a NaN keeps its payload, and codes past the count are left out","related_sources":[]}

func main() => integer
begin
    let image = 0x3F800000_FFC10000_3F818000_3F808000;

    assert EngineConvert(image, 3, NumFormat_FP32, NumFormat_BF16) == 0xFFC1_3F82_3F80;
    return 0;
end;
