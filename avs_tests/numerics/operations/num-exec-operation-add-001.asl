// PTO-TEST: {"id":"NUM-AVS-OPERATION-ADD-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumAdd rounds once and reports its flags","pass_condition":"codes and flags equal those derived from MPFR","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumAdd(0x3C00, 0x3C00, NumFormat_FP16, NumIEEE()), 0x4000, NumNoFlags);
    Check(NumAdd(0x6800, 0x3C00, NumFormat_FP16, NumIEEE()), 0x6800, NumInexact);
    Check(NumAdd(0x6800, 0x3C00, NumFormat_FP16, NumIEEE(NumRounding_Up)), 0x6801, NumInexact);
    Check(NumAdd(0x3F800000, 0xBF800000, NumFormat_FP32, NumIEEE(NumRounding_Down)),
          0x80000000, NumNoFlags);
    Check(NumAdd(0x7E, 0x60, NumFormat_E4M3, NumIEEE()), 0x7F, NumOverflow OR NumInexact);
    return 0;
end;
