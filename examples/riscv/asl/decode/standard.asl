// PTO-UNIT: {"id":"RV-DECODE","surface":"decode","depends_on":["RV-ATOMICS","RV-CONTROL","RV-CSRS","RV-DIVIDE","RV-FENCES","RV-IMMEDIATE","RV-MULTIPLY","RV-REGISTER","RV-REGISTERS","RV-RESERVATIONS","RV-SHIFTS","RV-SYSTEM","RV-TRANSFERS","RV-TRAPS","RV-WORDS","RV-ZICSR"]}
//
// From a 32-bit instruction to its operation: first by major opcode, then by function.

type Encoding of bits(32) {
    [31:25] funct7, [24:20] rs2, [19:15] rs1, [14:12] funct3, [11:7] rd, [6:0] opcode,

    // The immediate of each format. Those of B and J leave out bit 0, which is zero.
    [31:20] i_imm,
    [31:25, 11:7] s_imm,
    [31, 7, 30:25, 11:8] b_imm,
    [31:12] u_imm,
    [31, 19:12, 20, 30:21] j_imm
};

// NDF-BEGIN: RV-DECODE-001
// ndf: kind=executable level=L3 status=accepted
// An encoding that is not listed here MUST raise illegal-instruction, with its bits in
// mtval. So MUST an instruction of M or A while that bit of misa is clear.
// NDF-END: RV-DECODE-001

func Decode(code: Encoding)
begin
    case code.opcode of
        when '0000011' => DecodeLoad(code);
        when '0001111' => DecodeFence(code);
        when '0010011' => DecodeImmediate(code);
        when '0010111' => Execute_AUIPC(UInt(code.rd), code.u_imm);
        when '0011011' => DecodeImmediateWord(code);
        when '0100011' => DecodeStore(code);
        when '0101111' => DecodeAtomic(code);
        when '0110011' => DecodeRegister(code);
        when '0110111' => Execute_LUI(UInt(code.rd), code.u_imm);
        when '0111011' => DecodeRegisterWord(code);
        when '1100011' => DecodeBranch(code);
        when '1100111' =>
            if code.funct3 != '000' then Illegal(); end;
            Execute_JALR(UInt(code.rd), UInt(code.rs1), code.i_imm);
        when '1101111' => Execute_JAL(UInt(code.rd), code.j_imm :: '0');
        when '1110011' => DecodeSystem(code);
        otherwise => Illegal();
    end;
end;

func DecodeLoad(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    case code.funct3 of
        when '000' => Execute_LB(rd, rs1, code.i_imm);
        when '001' => Execute_LH(rd, rs1, code.i_imm);
        when '010' => Execute_LW(rd, rs1, code.i_imm);
        when '011' => Execute_LD(rd, rs1, code.i_imm);
        when '100' => Execute_LBU(rd, rs1, code.i_imm);
        when '101' => Execute_LHU(rd, rs1, code.i_imm);
        when '110' => Execute_LWU(rd, rs1, code.i_imm);
        otherwise => Illegal();
    end;
end;

func DecodeStore(code: Encoding)
begin
    let rs1 = UInt(code.rs1);
    let rs2 = UInt(code.rs2);
    case code.funct3 of
        when '000' => Execute_SB(rs1, rs2, code.s_imm);
        when '001' => Execute_SH(rs1, rs2, code.s_imm);
        when '010' => Execute_SW(rs1, rs2, code.s_imm);
        when '011' => Execute_SD(rs1, rs2, code.s_imm);
        otherwise => Illegal();
    end;
end;

func DecodeFence(code: Encoding)
begin
    case code.funct3 of
        when '000' => Execute_FENCE();
        when '001' => Execute_FENCE_I();
        otherwise => Illegal();
    end;
end;

func DecodeBranch(code: Encoding)
begin
    let rs1 = UInt(code.rs1);
    let rs2 = UInt(code.rs2);
    let offset = code.b_imm :: '0';
    case code.funct3 of
        when '000' => Execute_BEQ(rs1, rs2, offset);
        when '001' => Execute_BNE(rs1, rs2, offset);
        when '100' => Execute_BLT(rs1, rs2, offset);
        when '101' => Execute_BGE(rs1, rs2, offset);
        when '110' => Execute_BLTU(rs1, rs2, offset);
        when '111' => Execute_BGEU(rs1, rs2, offset);
        otherwise => Illegal();
    end;
end;

func DecodeImmediate(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    case code.[funct7, funct3] of
        when 'xxxxxxx 000' => Execute_ADDI(rd, rs1, code.i_imm);
        when '000000x 001' => Execute_SLLI(rd, rs1, code[25:20]);
        when 'xxxxxxx 010' => Execute_SLTI(rd, rs1, code.i_imm);
        when 'xxxxxxx 011' => Execute_SLTIU(rd, rs1, code.i_imm);
        when 'xxxxxxx 100' => Execute_XORI(rd, rs1, code.i_imm);
        when '000000x 101' => Execute_SRLI(rd, rs1, code[25:20]);
        when '010000x 101' => Execute_SRAI(rd, rs1, code[25:20]);
        when 'xxxxxxx 110' => Execute_ORI(rd, rs1, code.i_imm);
        when 'xxxxxxx 111' => Execute_ANDI(rd, rs1, code.i_imm);
        otherwise => Illegal();
    end;
end;

func DecodeImmediateWord(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    case code.[funct7, funct3] of
        when 'xxxxxxx 000' => Execute_ADDIW(rd, rs1, code.i_imm);
        when '0000000 001' => Execute_SLLIW(rd, rs1, code[24:20]);
        when '0000000 101' => Execute_SRLIW(rd, rs1, code[24:20]);
        when '0100000 101' => Execute_SRAIW(rd, rs1, code[24:20]);
        otherwise => Illegal();
    end;
end;

func DecodeRegister(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    let rs2 = UInt(code.rs2);
    if code.funct7 == '0000001' && misa.M == '0' then Illegal(); end;
    case code.[funct7, funct3] of
        when '0000000 000' => Execute_ADD(rd, rs1, rs2);
        when '0100000 000' => Execute_SUB(rd, rs1, rs2);
        when '0000000 001' => Execute_SLL(rd, rs1, rs2);
        when '0000000 010' => Execute_SLT(rd, rs1, rs2);
        when '0000000 011' => Execute_SLTU(rd, rs1, rs2);
        when '0000000 100' => Execute_XOR(rd, rs1, rs2);
        when '0000000 101' => Execute_SRL(rd, rs1, rs2);
        when '0100000 101' => Execute_SRA(rd, rs1, rs2);
        when '0000000 110' => Execute_OR(rd, rs1, rs2);
        when '0000000 111' => Execute_AND(rd, rs1, rs2);
        when '0000001 000' => Execute_MUL(rd, rs1, rs2);
        when '0000001 001' => Execute_MULH(rd, rs1, rs2);
        when '0000001 010' => Execute_MULHSU(rd, rs1, rs2);
        when '0000001 011' => Execute_MULHU(rd, rs1, rs2);
        when '0000001 100' => Execute_DIV(rd, rs1, rs2);
        when '0000001 101' => Execute_DIVU(rd, rs1, rs2);
        when '0000001 110' => Execute_REM(rd, rs1, rs2);
        when '0000001 111' => Execute_REMU(rd, rs1, rs2);
        otherwise => Illegal();
    end;
end;

func DecodeRegisterWord(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    let rs2 = UInt(code.rs2);
    if code.funct7 == '0000001' && misa.M == '0' then Illegal(); end;
    case code.[funct7, funct3] of
        when '0000000 000' => Execute_ADDW(rd, rs1, rs2);
        when '0100000 000' => Execute_SUBW(rd, rs1, rs2);
        when '0000000 001' => Execute_SLLW(rd, rs1, rs2);
        when '0000000 101' => Execute_SRLW(rd, rs1, rs2);
        when '0100000 101' => Execute_SRAW(rd, rs1, rs2);
        when '0000001 000' => Execute_MULW(rd, rs1, rs2);
        when '0000001 100' => Execute_DIVW(rd, rs1, rs2);
        when '0000001 101' => Execute_DIVUW(rd, rs1, rs2);
        when '0000001 110' => Execute_REMW(rd, rs1, rs2);
        when '0000001 111' => Execute_REMUW(rd, rs1, rs2);
        otherwise => Illegal();
    end;
end;

func DecodeAtomic(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    let rs2 = UInt(code.rs2);
    if misa.A == '0' || !(code.funct3 IN {'010', '011'}) then Illegal(); end;
    let size = if code.funct3 == '010' then 4 else 8;
    case code[31:27] of
        when '00000' => Execute_AMOADD(size, rd, rs1, rs2);
        when '00001' => Execute_AMOSWAP(size, rd, rs1, rs2);
        when '00010' where rs2 == ZERO => Execute_LR(size, rd, rs1);
        when '00011' => Execute_SC(size, rd, rs1, rs2);
        when '00100' => Execute_AMOXOR(size, rd, rs1, rs2);
        when '01000' => Execute_AMOOR(size, rd, rs1, rs2);
        when '01100' => Execute_AMOAND(size, rd, rs1, rs2);
        when '10000' => Execute_AMOMIN(size, rd, rs1, rs2);
        when '10100' => Execute_AMOMAX(size, rd, rs1, rs2);
        when '11000' => Execute_AMOMINU(size, rd, rs1, rs2);
        when '11100' => Execute_AMOMAXU(size, rd, rs1, rs2);
        otherwise => Illegal();
    end;
end;

func DecodeSystem(code: Encoding)
begin
    let rd = UInt(code.rd);
    let rs1 = UInt(code.rs1);
    let csr = UInt(code.i_imm);
    case code.funct3 of
        when '000' where rd == ZERO && rs1 == ZERO =>
            case code.[funct7, rs2] of
                when '0000000 00000' => Execute_ECALL();
                when '0000000 00001' => Execute_EBREAK();
                when '0001000 00101' => Execute_WFI();
                when '0011000 00010' => Execute_MRET();
                otherwise => Illegal();
            end;
        when '001' => Execute_CSRRW(rd, csr, rs1);
        when '010' => Execute_CSRRS(rd, csr, rs1);
        when '011' => Execute_CSRRC(rd, csr, rs1);
        when '101' => Execute_CSRRWI(rd, csr, code.rs1);
        when '110' => Execute_CSRRSI(rd, csr, code.rs1);
        when '111' => Execute_CSRRCI(rd, csr, code.rs1);
        otherwise => Illegal();
    end;
end;
