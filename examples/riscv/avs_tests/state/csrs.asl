// PTO-TEST: {"id":"AVS-RV-CSRS-001","source":"asl/state/csrs.asl","requirements":["RV-CSRS-001"],"kind":"state-transition","summary":"CSRs hold their own values, and a written counter skips its increment"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    WriteCSR(CSR_MSCRATCH, 1[63:0]);
    WriteCSR(CSR_MCAUSE, 2[63:0]);
    WriteCSR(CSR_MTVAL, 3[63:0]);
    WriteCSR(CSR_PMPADDR15, 4[63:0]);
    assert UInt(mscratch) == 1 && UInt(mcause) == 2 && UInt(mtval) == 3 && UInt(pmpaddr[[15]]) == 4;

    Run(0xB02A5073);                                        // csrwi minstret, 20
    assert UInt(minstret) == 20 && UInt(mcycle) == 1;
    Run(0xB0055073);                                        // csrwi mcycle, 10
    assert UInt(minstret) == 21 && UInt(mcycle) == 10;
    return 0;
end;
