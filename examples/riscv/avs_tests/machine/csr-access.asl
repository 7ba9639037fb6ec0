// PTO-TEST: {"id":"AVS-RV-CSR-ACCESS-001","source":"asl/machine/csr-access.asl","requirements":["RV-CSR-READ-001","RV-CSR-WRITE-001"],"kind":"fault","summary":"CSRs that are absent, privileged or read-only"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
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
    ExpectIllegal(0x180020F3);                              // csrr x1, satp
    ExpectIllegal(0x3A5020F3);                              // csrr x1, pmpcfg5
    ExpectIllegal(0xC01020F3);                              // rdtime x1
    ExpectIllegal(0xF1401073);                              // csrw mhartid, x0

    Privilege = USER;
    ExpectIllegal(0x340020F3);                              // csrr x1, mscratch
    mcounteren.IR = '1';
    Privilege = USER;
    ExpectIllegal(0xC00020F3);                              // rdcycle x1

    mcounteren.[IR, CY] = '01';
    Privilege = USER;
    ExpectIllegal(0xC02020F3);                              // rdinstret x1
    if HasZicntr then
        mcycle = 7[63:0];
        Privilege = USER;
        Run(0xC00020F3);                                    // rdcycle x1
        assert UInt(X(1)) == 7;
    end;
    return 0;
end;
