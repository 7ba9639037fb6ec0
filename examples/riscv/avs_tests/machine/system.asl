// PTO-TEST: {"id":"AVS-RV-SYSTEM-001","source":"asl/machine/system.asl","requirements":["RV-CALLS-001","RV-MRET-001","RV-WFI-001"],"kind":"state-transition","summary":"MRET enters user mode, where privileged instructions trap"}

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

func ExpectIllegal(code: integer)
begin
    let retired = minstret;
    WritePhysical(PC, 4, code[63:0]);
    Step();
    assert minstret == retired && UInt(mcause) == ILLEGAL_INSTRUCTION && UInt(mtval) == code;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    mepc = 0x2000[63:0];
    mstatus.[MPP, MPIE, MIE, MPRV, TW] = '11 0 1 1 1';
    Run(0x30200073);                                        // mret
    assert UInt(PC) == 0x2000 && Privilege == MACHINE;
    assert mstatus.[MPP, MPIE, MIE, MPRV] == '00 1 0 1';
    Run(0x10500073);                                        // wfi
    assert UInt(PC) == 0x2004;

    Run(0x30200073);                                        // mret
    assert Privilege == USER && mstatus.[MIE, MPRV] == '10';
    ExpectIllegal(0x10500073);                              // wfi

    mstatus.TW = '0';
    Run(0x30200073);                                        // mret
    Run(0x10500073);                                        // wfi
    ExpectTrap(0x00100073, BREAKPOINT, 0x2004);             // ebreak
    Run(0x30200073);                                        // mret
    ExpectTrap(0x00000073, USER_CALL, 0);                   // ecall
    Run(0x30200073);                                        // mret
    ExpectIllegal(0x30200073);                              // mret
    return 0;
end;
