// PTO-TEST: {"id":"AVS-RV-C-TRANSFERS-001","source":"asl/compressed/transfers.asl","requirements":["RV-C-TRANSFERS-001"],"kind":"boundary","summary":"Compressed loads and stores at their largest displacements"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(SP) = 0x2000[63:0];
    X(8) = 0x3000[63:0];
    X(9) = 0x1_8000_0002[63:0];
    Run(0xDFA6);                                            // c.swsp x9, 252(sp)
    Run(0xFFA6);                                            // c.sdsp x9, 504(sp)
    Run(0xDC64);                                            // c.sw x9, 124(x8)
    Run(0xFC64);                                            // c.sd x9, 248(x8)
    assert ReadPhysical(0x21F8[63:0], 8) == X(9) && ReadPhysical(0x30F8[63:0], 8) == X(9);
    assert UInt(ReadPhysical(0x20FC[63:0], 8)) == 0x8000_0002;
    assert UInt(ReadPhysical(0x307C[63:0], 8)) == 0x8000_0002;

    Run(0x557E);                                            // c.lwsp x10, 252(sp)
    Run(0x75FE);                                            // c.ldsp x11, 504(sp)
    Run(0x5C70);                                            // c.lw x12, 124(x8)
    Run(0x7C74);                                            // c.ld x13, 248(x8)
    assert UInt(X(10)) == 0xFFFF_FFFF_8000_0002 && X(12) == X(10);
    assert X(11) == X(9) && X(13) == X(9);
    return 0;
end;
