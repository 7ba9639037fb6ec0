// PTO-TEST: {"id":"NUM-AVS-HIF4-BASE-001","source":"asl/numerics/blocks.asl","requirements":["NUM-HIF4-VALUE-001"],"kind":"execution","summary":"The low byte of a HiF4 word is an E6M2 base","pass_condition":"C0 is 1, 00 is 2^-48, FE is 49152 and FF is NaN","related_sources":[]}

func main() => integer
begin
    assert NumText(NumHiF4Value(0x4, 0xC0[31:0], 0)) == "1";
    assert NumText(NumHiF4Value(0xB, 0xC7[31:0], 63)) == "-2.625";
    assert NumText(NumScale(NumHiF4Value(0x4, 0x00[31:0], 0), 48)) == "1";
    assert NumText(NumHiF4Value(0x4, 0xFE[31:0], 0)) == "49152";
    assert NumText(NumHiF4Value(0x0, 0xFF[31:0], 0)) == "nan";
    return 0;
end;
