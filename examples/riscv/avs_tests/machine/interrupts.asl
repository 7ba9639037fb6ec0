// PTO-TEST: {"id":"AVS-RV-INTERRUPTS-001","source":"asl/machine/traps.asl","requirements":["RV-INTERRUPTS-001","RV-TRAPS-001"],"kind":"ordering","summary":"Interrupts are masked, ordered and vectored"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    mtvec = 0x2001[63:0];
    mip.[MEI, MTI, MSI] = '111';
    mstatus.MIE = '1';
    Run(0x00000013);                                        // nop
    mie = mip;
    mstatus.MIE = '0';
    Run(0x00000013);                                        // nop
    assert UInt(PC) == 0x1008;

    mstatus.MIE = '1';
    Step();
    assert UInt(mcause) == 2^63 + 11 && UInt(PC) == 0x202C && UInt(mepc) == 0x1008;

    mip.MEI = '0';
    Privilege = USER;
    Step();
    assert UInt(mcause) == 2^63 + 3 && UInt(PC) == 0x200C;

    mip.MSI = '0';
    mtvec = 0x2000[63:0];
    Privilege = USER;
    Step();
    assert UInt(mcause) == 2^63 + 7 && UInt(PC) == 0x2000 && UInt(minstret) == 2;
    return 0;
end;
