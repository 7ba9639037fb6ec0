// PTO-TEST: {"id":"AVS-COUNTER-ADVANCE-001","source":"asl/counter/advance.asl","requirements":["COUNTER-ADVANCE-001"],"kind":"execution","summary":"Steps add up","pass_condition":"steps of 3 and 4 leave the counter at 7"}

func main() => integer
begin
    Reset();
    Advance(3);
    Advance(4);
    assert UInt(Counter) == 7;
    return 0;
end;
