// PTO-TEST: {"id":"AVS-RV-DECODE-001","source":"asl/decode/standard.asl","requirements":["RV-DECODE-001"],"kind":"decode-negative","summary":"Reserved encodings and absent extensions are illegal"}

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
    ExpectIllegal(0xFFFFFFFF);
    ExpectIllegal(0x00007003);                              // A load with funct3 = 7.
    ExpectIllegal(0x0200101B);                              // SLLIW by 32.
    ExpectIllegal(0x1010202F);                              // LR.W with rs2 = x1.
    ExpectIllegal(0x000000F3);                              // ECALL with rd = x1.
    ExpectIllegal(0x10200073);                              // sret

    Run(0x021080B3);                                        // mul x1, x1, x1
    Run(0x100030AF);                                        // lr.d x1, (x0)
    assert UInt(minstret) == 2;
    misa.[M, A] = '00';
    ExpectIllegal(0x021080B3);                              // mul x1, x1, x1
    ExpectIllegal(0x0210C0BB);                              // divw x1, x1, x1
    ExpectIllegal(0x100030AF);                              // lr.d x1, (x0)
    return 0;
end;
