// PTO-TEST: {"id":"AVS-ENGINE-SCALE-001","source":"asl/engine/epilogue.asl","requirements":["ENGINE-SCALE-001"],"kind":"execution","summary":"Each sum is scaled by its row and then by its column","pass_condition":"2^24 + 1 is rounded first, and the row's scale can overflow by itself","related_sources":[]}

func main() => integer
begin
    // The sums 3, -5; 2^24 + 1, 0, with the scales 0.5, 3 for rows and 2, 4 for columns.
    let d = EngineScale(NumFormat_S32, 2, 2, 0x00000000_01000001_FFFFFFFB_00000003,
                        0x40400000_3F000000, 0x40800000_40000000);
    assert d == 0x00000000_4CC00000_C1200000_40400000;

    // 4 * 2^127 * 2^-127
    let overflowed = EngineScale(NumFormat_S32, 1, 1, 4, 0x7F000000, 0x00400000);
    assert overflowed == 0x7F800000;
    return 0;
end;
