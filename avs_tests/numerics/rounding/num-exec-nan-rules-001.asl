// PTO-TEST: {"id":"NUM-AVS-NAN-RULES-001","source":"asl/numerics/rounding.asl","requirements":["NUM-NAN-RESULTS-001","NUM-PACK-001"],"kind":"execution","summary":"A NaN becomes canonical, keeps its payload or becomes zero","pass_condition":"a signalling NaN raises invalid under each rule, and comes out quiet","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    var control = NumIEEE();
    Check(NumConvert(0xFFA5_0001, NumFormat_FP32, NumFormat_BF16, control), 0x7FC0, NumInvalid);
    control.nan = NumNaN_Propagate;
    Check(NumConvert(0xFFA5_0001, NumFormat_FP32, NumFormat_BF16, control), 0xFFE5, NumInvalid);
    Check(NumConvert(0x7E01, NumFormat_FP16, NumFormat_FP32, control), 0x7FC0_2000, NumNoFlags);
    control.nan = NumNaN_Zero;
    Check(NumConvert(0xFFA5_0001, NumFormat_FP32, NumFormat_BF16, control), 0, NumInvalid);
    Check(NumEncode(NumNaN(), NumFormat_BF16, control), 0, NumNoFlags);
    return 0;
end;
