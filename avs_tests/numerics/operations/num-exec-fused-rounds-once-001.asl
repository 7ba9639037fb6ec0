// PTO-TEST: {"id":"NUM-AVS-FUSED-ROUNDS-ONCE-001","source":"asl/numerics/operations.asl","requirements":["NUM-FUSED-001","NUM-OPERATIONS-001"],"kind":"execution","summary":"A multiply-add does not round its product","pass_condition":"(1 + 2^-10)^2 - (1 + 2^-9) is 2^-20, and an overflowing product can cancel","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    let format = NumFormat_FP16;
    Check(NumFusedMultiplyAdd(0x3C01, 0x3C01, 0xBC02, format, NumIEEE()), 0x0010, NumNoFlags);

    // 65504 * 2 - 65504
    Check(NumFusedMultiplyAdd(0x7BFF, 0x4000, 0xFBFF, format, NumIEEE()), 0x7BFF, NumNoFlags);

    // 2 * 3 - 6, and then 2048 * 1 + 1
    let down = NumIEEE(NumRounding_Down);
    Check(NumFusedMultiplyAdd(0x4000, 0x4200, 0xC600, format, down), 0x8000, NumNoFlags);
    Check(NumFusedMultiplyAdd(0x6800, 0x3C00, 0x3C00, format, down), 0x6800, NumInexact);
    return 0;
end;
