// PTO-TEST: {"id":"NUM-AVS-OPERATION-DIV-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumDivide rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumDivide(0x3F800000, 0x40400000, NumFormat_FP32, NumIEEE()), 0x3EAAAAAB, NumInexact);
    Check(NumDivide(0x3F800000, 0x40400000, NumFormat_FP32, NumIEEE(NumRounding_TowardZero)),
          0x3EAAAAAA, NumInexact);
    Check(NumDivide(0xC0E0, 0x4000, NumFormat_BF16, NumIEEE()), 0xC060, NumNoFlags);
    Check(NumDivide(0x3C00, 0x0000, NumFormat_FP16, NumIEEE()), 0x7C00, NumDivideByZero);
    return 0;
end;
