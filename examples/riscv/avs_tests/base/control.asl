// PTO-TEST: {"id":"AVS-RV-CONTROL-001","source":"asl/base/control.asl","requirements":["RV-JUMPS-001","RV-JUMP-ALIGNMENT-001"],"kind":"execution","summary":"Jumps link, and need alignment only without C"}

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
    Run(0x803FF0EF);                                        // jal x1, .-2046
    assert UInt(PC) == 0x802 && UInt(X(1)) == 0x1004;
    Run(0xFFD080E7);                                        // jalr x1, -3(x1)
    assert UInt(PC) == 0x1000 && UInt(X(1)) == 0x806;

    misa.C = '0';
    Run(0x00001163);                                        // bne x0, x0, .+2
    ExpectTrap(0x00000163, MISALIGNED_FETCH, 0x1006);       // beq x0, x0, .+2
    ExpectTrap(0x000080E7, MISALIGNED_FETCH, 0x806);        // jalr x1, 0(x1)
    assert UInt(X(1)) == 0x806;
    return 0;
end;
