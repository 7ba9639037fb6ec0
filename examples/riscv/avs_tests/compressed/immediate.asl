// PTO-TEST: {"id":"AVS-RV-C-IMMEDIATE-001","source":"asl/compressed/immediate.asl","requirements":["RV-C-IMMEDIATE-001"],"kind":"execution","summary":"Compressed immediates are scaled and extended"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    Run(0x5401);                                            // c.li x8, -32
    Run(0x147D);                                            // c.addi x8, -1
    assert SInt(X(8)) == -33;
    Run(0x8405);                                            // c.srai x8, 1
    Run(0x9879);                                            // c.andi x8, -2
    assert SInt(X(8)) == -18;
    Run(0x1402);                                            // c.slli x8, 32
    Run(0x9001);                                            // c.srli x8, 32
    assert UInt(X(8)) == 0xFFFF_FFEE;
    Run(0x347D);                                            // c.addiw x8, -1
    assert SInt(X(8)) == -19;
    Run(0x7481);                                            // c.lui x9, 0xfffe0
    assert SInt(X(9)) == -0x20000;
    Run(0x7101);                                            // c.addi16sp sp, -512
    Run(0x1FFC);                                            // c.addi4spn x15, sp, 1020
    Run(0x0001);                                            // c.nop
    assert SInt(X(SP)) == -512 && SInt(X(15)) == 508 && UInt(PC) == 0x1016;
    return 0;
end;
