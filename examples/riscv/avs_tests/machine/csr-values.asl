// PTO-TEST: {"id":"AVS-RV-CSR-VALUES-001","source":"asl/machine/csr-access.asl","requirements":["RV-CSR-WRITE-001","RV-CSR-READ-001"],"kind":"boundary","summary":"Each CSR keeps only its legal values"}

func Expect(number: CSRNumber, written: integer, kept: integer)
begin
    UpdateCSR(number, written[63:0]);
    let value = ReadCSR(number);
    assert UInt(value) == kept;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    Expect(CSR_MSTATUS, -1, 0x2_0022_1888);
    Expect(CSR_MSTATUS, 0x800, 0x2_0000_0000);
    Expect(CSR_MIE, -1, 0x888);
    Expect(CSR_MIP, -1, 0);
    Expect(CSR_MTVEC, 0x1003, 0x1001);
    Expect(CSR_MEPC, 0x1003, 0x1002);
    Expect(CSR_MSCRATCH, -1, 2^64 - 1);
    Expect(CSR_MCAUSE, -2, 2^64 - 2);
    Expect(CSR_MTVAL, -3, 2^64 - 3);
    Expect(CSR_MCYCLE, -4, 2^64 - 4);
    Expect(CSR_MINSTRET, -5, 2^64 - 5);
    Expect(CSR_MENVCFG, -1, 1);
    Expect(CSR_MCOUNTINHIBIT, -1, 5);
    Expect(CSR_MCOUNTEREN, -1, if HasZicntr then 7 else 0);
    Expect(CSR_PMPADDR15, -1, 2^54 - 1);
    Expect(CSR_PMPADDR16, -1, 0);
    Expect(CSR_PMPCFG0, 0x7F, 0x1F);
    Expect(CSR_PMPCFG2, 0x0100, 0x0100);
    Expect(CSR_PMPCFG4, -1, 0);
    Expect(CSR_TSELECT, -1, 0);

    NextPC = 0x1002[63:0];
    Expect(CSR_MISA, 0, 0x8000_0000_0010_1105);
    NextPC = 0x1004[63:0];
    Expect(CSR_MISA, 0, 0x8000_0000_0010_0100);
    let masked = ReadCSR(CSR_MEPC);
    Expect(CSR_MISA, -1, 0x8000_0000_0010_1105);
    let whole = ReadCSR(CSR_MEPC);
    assert UInt(masked) == 0x1000 && UInt(whole) == 0x1002;
    return 0;
end;
