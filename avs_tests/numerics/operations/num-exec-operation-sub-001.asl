// PTO-TEST: {"id":"NUM-AVS-OPERATION-SUB-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumSubtract rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumSubtract(0x4200, 0x3C00, NumFormat_FP16, NumIEEE()), 0x4000, NumNoFlags);
    Check(NumSubtract(0x3F80, 0x3B00, NumFormat_BF16, NumIEEE(NumRounding_TowardZero)),
          0x3F7F, NumInexact);
    Check(NumSubtract(0x3F800000, 0x3F800000, NumFormat_FP32, NumIEEE(NumRounding_Down)),
          0x80000000, NumNoFlags);
    Check(NumSubtract(0xF, 0x7, NumFormat_E2M1, NumIEEE()), 0xF, NumOverflow OR NumInexact);
    return 0;
end;
