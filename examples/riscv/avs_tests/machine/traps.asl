// PTO-TEST: {"id":"AVS-RV-TRAPS-001","source":"asl/machine/traps.asl","requirements":["RV-TRAPS-001"],"kind":"fault","summary":"A trap saves the hart's state and enters machine mode"}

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
    mtvec = 0x2001[63:0];
    mstatus.MIE = '1';
    Privilege = USER;
    ExpectTrap(0x00100073, BREAKPOINT, 0x1000);             // ebreak
    assert UInt(PC) == 0x2000 && UInt(mepc) == 0x1000 && Privilege == MACHINE;
    assert mstatus.[MPP, MPIE, MIE] == '00 1 0';

    ExpectTrap(0x00000073, MACHINE_CALL, 0);                // ecall
    assert UInt(mepc) == 0x2000 && mstatus.[MPP, MPIE, MIE] == '11 0 0';
    return 0;
end;
