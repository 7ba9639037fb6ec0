// PTO-TEST: {"id":"AVS-RV-STEP-001","source":"asl/machine/step.asl","requirements":["RV-STEP-001","RV-FETCH-001","RV-RESET-001"],"kind":"execution","summary":"A loop of mixed lengths runs, is counted, and is reset"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    WritePhysical(0x1000[63:0], 2, 0x4091[63:0]);             // c.li x1, 4
    WritePhysical(0x1002[63:0], 4, 0x00110133[63:0]);         // add x2, x2, x1
    WritePhysical(0x1006[63:0], 4, 0xFFF08093[63:0]);         // addi x1, x1, -1
    WritePhysical(0x100A[63:0], 4, 0xFE009CE3[63:0]);         // bnez x1, 0x1002
    for count = 1 to 13 do Step(); end;
    assert UInt(X(2)) == 4 + 3 + 2 + 1 && UInt(PC) == 0x100E && UInt(Instruction) == 0xFE009CE3;
    assert UInt(mcycle) == 13 && UInt(minstret) == 13;

    Run(0x32025073);                                        // csrwi mcountinhibit, 4
    Run(0x3200D073);                                        // csrwi mcountinhibit, 1
    Run(0x00000013);                                        // nop
    assert UInt(mcycle) == 15 && UInt(minstret) == 15;

    Step();
    assert UInt(mcause) == ILLEGAL_INSTRUCTION && UInt(minstret) == 15;

    Privilege = USER;
    Reset(0x1000[63:0]);
    assert Privilege == MACHINE && IsZero(X(2)) && IsZero(mcause) && IsZero(mcountinhibit);
    assert UInt(misa) == 0x8000_0000_0010_1105 && UInt(mstatus) == 0x2_0000_0000;
    Step();
    assert UInt(X(1)) == 4 && UInt(PC) == 0x1002 && UInt(minstret) == 1 && UInt(mcycle) == 1;
    return 0;
end;
