// PTO-TEST: {"id":"AVS-COUNTER-SATURATE-001","source":"asl/counter/advance.asl","requirements":["COUNTER-ADVANCE-001"],"kind":"boundary","summary":"The counter stops at its maximum","pass_condition":"254 + 2 leaves the counter at 255"}

func main() => integer
begin
    Reset();
    Advance(254);
    assert UInt(Counter) == 254;
    Advance(2);
    assert UInt(Counter) == 255;
    return 0;
end;
