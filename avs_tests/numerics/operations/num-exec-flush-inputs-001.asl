// PTO-TEST: {"id":"NUM-AVS-FLUSH-INPUTS-001","source":"asl/numerics/operations.asl","requirements":["NUM-FLUSH-INPUTS-001"],"kind":"execution","summary":"Subnormal operands can count as zero","pass_condition":"only subnormals do, keeping their sign and raising nothing","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    var control = NumIEEE();
    Check(NumOperand(0x01, NumFormat_E2M3, control), "0.125", NumNoFlags);
    control.flush_inputs = TRUE;
    Check(NumOperand(0x01, NumFormat_E2M3, control), "0", NumNoFlags);
    Check(NumOperand(0x27, NumFormat_E2M3, control), "-0", NumNoFlags);
    Check(NumOperand(0x08, NumFormat_E2M3, control), "1", NumNoFlags);
    Check(NumOperand(0x8000, NumFormat_FP16, control), "-0", NumNoFlags);
    Check(NumOperand(0x7C01, NumFormat_FP16, control), "nan", NumInvalid);
    Check(NumOperand(0x07, NumFormat_HiF8, control), "0", NumNoFlags);
    Check(NumOperand(0x01, NumFormat_S8, control), "1", NumNoFlags);
    assert !NumIsZero(NumOperand(0x00, NumFormat_E8M0, control));
    assert NumAdd(0x03FF, 0x03FF, NumFormat_FP16, control).code == 0;
    return 0;
end;
