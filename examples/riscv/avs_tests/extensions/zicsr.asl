// PTO-TEST: {"id":"AVS-RV-ZICSR-001","source":"asl/extensions/zicsr.asl","requirements":["RV-ZICSR-001"],"kind":"execution","summary":"CSRs are swapped, set and cleared, and only x0 or zero writes nothing"}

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
    X(1) = 12[63:0];
    X(2) = 6[63:0];
    Execute_CSRRW(1, CSR_MSCRATCH, 1);      assert SInt(X(1)) == 0;
    Execute_CSRRS(3, CSR_MSCRATCH, 2);      assert SInt(X(3)) == 12;
    Execute_CSRRC(3, CSR_MSCRATCH, 2);      assert SInt(X(3)) == 14;
    Execute_CSRRWI(3, CSR_MSCRATCH, '10011'); assert SInt(X(3)) == 8;
    Execute_CSRRSI(3, CSR_MSCRATCH, '00110'); assert SInt(X(3)) == 19;
    Execute_CSRRCI(3, CSR_MSCRATCH, '01001'); assert SInt(X(3)) == 23;
    assert UInt(mscratch) == 22;

    Run(0xF1402073);                                        // csrrs x0, mhartid, x0
    Run(0xF1403073);                                        // csrrc x0, mhartid, x0
    Run(0xF1406073);                                        // csrrsi x0, mhartid, 0
    Run(0xF1407073);                                        // csrrci x0, mhartid, 0
    assert UInt(minstret) == 4;
    ExpectIllegal(0xF140A1F3);                              // csrrs x3, mhartid, x1
    assert UInt(X(3)) == 23;
    return 0;
end;
