// PTO-TEST: {"id":"NUM-AVS-OPERATION-MUL-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumMultiply rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumMultiply(0x40000000, 0x40400000, NumFormat_FP32, NumIEEE()), 0x40C00000, NumNoFlags);
    Check(NumMultiply(0x3C01, 0x3C01, NumFormat_FP16, NumIEEE(NumRounding_Up)),
          0x3C03, NumInexact);
    Check(NumMultiply(0x0400, 0x1000, NumFormat_FP16, NumIEEE()),
          0x0000, NumUnderflow OR NumInexact);
    Check(NumMultiply(0xDC, 0x5C, NumFormat_E5M2, NumIEEE()), 0xFC, NumOverflow OR NumInexact);
    return 0;
end;
