// PTO-TEST: {"id":"AVS-RV-BRANCHES-001","source":"asl/base/control.asl","requirements":["RV-BRANCHES-001"],"kind":"boundary","summary":"Each branch on -1 and 1, 1 and 1, and 1 and -1"}

func Taken(code: integer, first: integer, second: integer) => bit
begin
    PC = 0x1000[63:0];
    X(1) = first[63:0];
    X(2) = second[63:0];
    WritePhysical(PC, 4, code[63:0]);
    Step();
    assert UInt(PC) IN {0xFF8, 0x1004};
    return if UInt(PC) == 0xFF8 then '1' else '0';
end;

func Expect(code: integer, expected: bits(3))
begin
    let taken = Taken(code, -1, 1) :: Taken(code, 1, 1) :: Taken(code, 1, -1);
    assert taken == expected;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    Expect(0xFE208CE3, '010');      // beq x1, x2, .-8
    Expect(0xFE209CE3, '101');      // bne x1, x2, .-8
    Expect(0xFE20CCE3, '100');      // blt x1, x2, .-8
    Expect(0xFE20DCE3, '011');      // bge x1, x2, .-8
    Expect(0xFE20ECE3, '001');      // bltu x1, x2, .-8
    Expect(0xFE20FCE3, '110');      // bgeu x1, x2, .-8
    return 0;
end;
