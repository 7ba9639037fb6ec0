// PTO-TEST: {"id":"NUM-AVS-MX-VALUE-001","source":"asl/numerics/blocks.asl","requirements":["NUM-MX-VALUE-001"],"kind":"execution","summary":"An MX element is its value times its scale","pass_condition":"a NaN scale makes even zero NaN","related_sources":[]}

func main() => integer
begin
    assert NumText(NumMXValue(0x3C, NumFormat_E4M3, 0x80)) == "3";
    assert NumText(NumMXValue(0xF, NumFormat_E2M1, 0x7C)) == "-0.75";
    assert NumText(NumMXValue(0x0, NumFormat_E2M1, 0xFF)) == "nan";
    return 0;
end;
