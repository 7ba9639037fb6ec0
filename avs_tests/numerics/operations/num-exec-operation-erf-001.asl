// PTO-TEST: {"id":"NUM-AVS-OPERATION-ERF-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumErf rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumErf(0x3F800000, NumFormat_FP32, NumIEEE()), 0x3F57BB3D, NumInexact);
    Check(NumErf(0xB800, NumFormat_FP16, NumIEEE(NumRounding_Down)), 0xB82A, NumInexact);
    Check(NumErf(0x4080, NumFormat_BF16, NumIEEE()), 0x3F80, NumInexact);
    Check(NumErf(0x4080, NumFormat_BF16, NumIEEE(NumRounding_TowardZero)), 0x3F7F, NumInexact);
    return 0;
end;
