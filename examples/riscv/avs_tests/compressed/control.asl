// PTO-TEST: {"id":"AVS-RV-C-CONTROL-001","source":"asl/compressed/control.asl","requirements":["RV-C-CONTROL-001"],"kind":"execution","summary":"Compressed jumps and branches, and a link of two bytes"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func ExpectTrap(code: integer, cause: Cause, value: integer)
begin
    let retired = minstret;
    WritePhysical(PC, 4, code[63:0]);
    Step();
    assert minstret == retired && UInt(mcause) == cause && UInt(mtval) == value;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(8) = 0x2000[63:0];
    Run(0xB001);                                            // c.j .-2048
    Run(0xD001);                                            // c.beqz x8, .-256
    Run(0xF001);                                            // c.bnez x8, .-256
    Run(0xDCFD);                                            // c.beqz x9, .-2
    Run(0xFCFD);                                            // c.bnez x9, .-2
    assert UInt(PC) == 0x702 && IsZero(X(RA));
    Run(0x9402);                                            // c.jalr x8
    assert UInt(PC) == 0x2000 && UInt(X(RA)) == 0x704;
    Run(0x8082);                                            // c.jr x1
    assert UInt(X(RA)) == 0x704;
    ExpectTrap(0x9002, BREAKPOINT, 0x704);                  // c.ebreak
    return 0;
end;
