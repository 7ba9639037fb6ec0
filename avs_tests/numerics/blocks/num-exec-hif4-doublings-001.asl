// PTO-TEST: {"id":"NUM-AVS-HIF4-DOUBLINGS-001","source":"asl/numerics/blocks.asl","requirements":["NUM-HIF4-VALUE-001"],"kind":"execution","summary":"Each upper bit of a HiF4 word doubles 8 or 4 lanes","pass_condition":"bit 9 doubles lanes 8 to 15, bit 19 lanes 12 to 15, and bit 31 lanes 60 to 63","related_sources":[]}

func main() => integer
begin
    for lane = 0 to NumHiF4BlockSize - 1 do
        let expected =
            if lane IN {12..15} then "4" else if lane IN {8..11, 60..63} then "2" else "1";
        assert NumText(NumHiF4Value(0x4, 0x8008_02C0[31:0], lane)) == expected;
    end;
    return 0;
end;
