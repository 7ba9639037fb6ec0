// PTO-TEST: {"id":"AVS-RV-DECODE-COMPRESSED-001","source":"asl/decode/compressed.asl","requirements":["RV-DECODE-COMPRESSED-001"],"kind":"decode-negative","summary":"Reserved encodings are illegal, and hints are not"}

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
    ExpectIllegal(0x0000);
    ExpectIllegal(0x2000);                                  // C.FLD.
    ExpectIllegal(0x2001);                                  // C.ADDIW to x0.
    ExpectIllegal(0x6081);                                  // C.LUI of zero.
    ExpectIllegal(0x6101);                                  // C.ADDI16SP of zero.
    ExpectIllegal(0x4002);                                  // C.LWSP to x0.
    ExpectIllegal(0x8002);                                  // C.JR to x0.

    Run(0x4005);                                            // C.LI to x0.
    Run(0x0082);                                            // C.SLLI by zero.
    assert UInt(minstret) == 2;
    misa.C = '0';
    ExpectIllegal(0x0001);                                  // c.nop
    return 0;
end;
