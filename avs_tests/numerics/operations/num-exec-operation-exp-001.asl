// PTO-TEST: {"id":"NUM-AVS-OPERATION-EXP-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumExp rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumExp(0x3F800000, NumFormat_FP32, NumIEEE()), 0x402DF854, NumInexact);
    Check(NumExp(0x3F800000, NumFormat_FP32, NumIEEE(NumRounding_Up)), 0x402DF855, NumInexact);
    Check(NumExp(0xCA00, NumFormat_FP16, NumIEEE()), 0x0067, NumUnderflow OR NumInexact);
    Check(NumExp(0x4A00, NumFormat_FP16, NumIEEE()), 0x7C00, NumOverflow OR NumInexact);
    Check(NumExp(0x0000, NumFormat_BF16, NumIEEE()), 0x3F80, NumNoFlags);
    return 0;
end;
