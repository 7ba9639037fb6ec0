// PTO-TEST: {"id":"NUM-AVS-OPERATION-CONVERT-001","source":"asl/numerics/operations.asl","requirements":["NUM-OPERATIONS-001"],"kind":"execution","summary":"NumConvert goes between any two formats in one rounding","pass_condition":"a value just above a BF16 tie is not first rounded to the tie","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumConvert(0x3E00, NumFormat_FP16, NumFormat_E4M3, NumIEEE()), 0x3C, NumNoFlags);
    Check(NumConvert(0xFD, NumFormat_S8, NumFormat_FP16, NumIEEE()), 0xC200, NumNoFlags);
    Check(NumConvert(0x81, NumFormat_E8M0, NumFormat_U4, NumIEEE()), 4, NumNoFlags);

    // 1 + 2^-8 + 2^-52
    Check(NumConvert(0x3FF0_1000_0000_0001, NumFormat_FP64, NumFormat_BF16, NumIEEE()),
          0x3F81, NumInexact);
    return 0;
end;
