// PTO-UNIT: {"id":"RV-DECODE-COMPRESSED","surface":"decode","depends_on":["RV-C-CONTROL","RV-C-IMMEDIATE","RV-C-REGISTER","RV-C-TRANSFERS","RV-CSRS","RV-REGISTERS","RV-TRAPS"]}
//
// From a 16-bit instruction to its operation: first by quadrant, then by function.
// A slice such as code[5, 12:10, 6] gathers an immediate's bits, the highest first.

// NDF-BEGIN: RV-DECODE-COMPRESSED-001
// ndf: kind=executable level=L3 status=accepted
// A reserved encoding, a floating-point one, and any encoding while misa.C is clear MUST
// raise illegal-instruction, with its bits in mtval. A hint MUST execute as the
// instruction whose encoding it shares, and so change nothing.
// NDF-END: RV-DECODE-COMPRESSED-001

func DecodeCompressed(code: bits(16))
begin
    if misa.C == '0' then Illegal(); end;
    case code[1:0] of
        when '00' => DecodeQuadrant0(code);
        when '01' => DecodeQuadrant1(code);
        when '10' => DecodeQuadrant2(code);
    end;
end;

func DecodeQuadrant0(code: bits(16))
begin
    let rs1c = code[9:7];
    let rdc = code[4:2];
    let rs2c = code[4:2];
    case code[15:13] of
        when '000' where !IsZero(code[12:5]) =>
            Execute_C_ADDI4SPN(rdc, code[10:7, 12:11, 5, 6] :: '00');
        when '010' => Execute_C_LW(rdc, rs1c, code[5, 12:10, 6] :: '00');
        when '011' => Execute_C_LD(rdc, rs1c, code[6:5, 12:10] :: '000');
        when '110' => Execute_C_SW(rs1c, rs2c, code[5, 12:10, 6] :: '00');
        when '111' => Execute_C_SD(rs1c, rs2c, code[6:5, 12:10] :: '000');
        otherwise => Illegal();
    end;
end;

func DecodeQuadrant1(code: bits(16))
begin
    let rd = UInt(code[11:7]);
    let imm = code[12, 6:2];
    case code[15:13] of
        when '000' => if rd == ZERO then Execute_C_NOP(); else Execute_C_ADDI(rd, imm); end;
        when '001' where rd != ZERO => Execute_C_ADDIW(rd, imm);
        when '010' => Execute_C_LI(rd, imm);
        when '011' where !IsZero(imm) =>
            if rd == SP then
                Execute_C_ADDI16SP(code[12, 4:3, 5, 2, 6] :: '0000');
            else
                Execute_C_LUI(rd, imm);
            end;
        when '100' => DecodeCompressedArithmetic(code);
        when '101' => Execute_C_J(code[12, 8, 10:9, 6, 7, 2, 11, 5:3] :: '0');
        when '110' => Execute_C_BEQZ(code[9:7], code[12, 6:5, 2, 11:10, 4:3] :: '0');
        when '111' => Execute_C_BNEZ(code[9:7], code[12, 6:5, 2, 11:10, 4:3] :: '0');
        otherwise => Illegal();
    end;
end;

func DecodeCompressedArithmetic(code: bits(16))
begin
    let rdc = code[9:7];
    let rs2c = code[4:2];
    let imm = code[12, 6:2];
    case code[12:10, 6:5] of
        when 'x00 xx' => Execute_C_SRLI(rdc, imm);
        when 'x01 xx' => Execute_C_SRAI(rdc, imm);
        when 'x10 xx' => Execute_C_ANDI(rdc, imm);
        when '011 00' => Execute_C_SUB(rdc, rs2c);
        when '011 01' => Execute_C_XOR(rdc, rs2c);
        when '011 10' => Execute_C_OR(rdc, rs2c);
        when '011 11' => Execute_C_AND(rdc, rs2c);
        when '111 00' => Execute_C_SUBW(rdc, rs2c);
        when '111 01' => Execute_C_ADDW(rdc, rs2c);
        otherwise => Illegal();
    end;
end;

func DecodeQuadrant2(code: bits(16))
begin
    let rd = UInt(code[11:7]);
    let rs1 = UInt(code[11:7]);
    let rs2 = UInt(code[6:2]);
    case code[15:12] of
        when '000x' => Execute_C_SLLI(rd, code[12, 6:2]);
        when '010x' where rd != ZERO => Execute_C_LWSP(rd, code[3:2, 12, 6:4] :: '00');
        when '011x' where rd != ZERO => Execute_C_LDSP(rd, code[4:2, 12, 6:5] :: '000');
        when '1000' where rs2 != ZERO => Execute_C_MV(rd, rs2);
        when '1000' where rs1 != ZERO => Execute_C_JR(rs1);
        when '1001' where rs2 != ZERO => Execute_C_ADD(rd, rs2);
        when '1001' where rs1 != ZERO => Execute_C_JALR(rs1);
        when '1001' => Execute_C_EBREAK();
        when '110x' => Execute_C_SWSP(rs2, code[8:7, 12:9] :: '00');
        when '111x' => Execute_C_SDSP(rs2, code[9:7, 12:10] :: '000');
        otherwise => Illegal();
    end;
end;
