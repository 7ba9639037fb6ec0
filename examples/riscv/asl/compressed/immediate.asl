// PTO-UNIT: {"id":"RV-C-IMMEDIATE","surface":"compressed","depends_on":["RV-IMMEDIATE","RV-REGISTERS","RV-SHIFTS","RV-WORDS"],"catalog_records":[{"form_id":"c_nop","mnemonic":"C.NOP","asm":"c.nop","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xef83","match":"0x0001"}],"fields":[{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]},{"form_id":"c_li","mnemonic":"C.LI","asm":"c.li rd, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x4001"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]},{"form_id":"c_lui","mnemonic":"C.LUI","asm":"c.lui rd, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x6001"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}],"constraints":[{"field":"rd","operator":"not-equal","value":2},{"field":"imm","operator":"not-equal","value":0}]},{"form_id":"c_addi","mnemonic":"C.ADDI","asm":"c.addi rd, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x0001"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}],"constraints":[{"field":"rd","operator":"not-equal","value":0}]},{"form_id":"c_addiw","mnemonic":"C.ADDIW","asm":"c.addiw rd, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x2001"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}],"constraints":[{"field":"rd","operator":"not-equal","value":0}]},{"form_id":"c_addi16sp","mnemonic":"C.ADDI16SP","asm":"c.addi16sp sp, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xef83","match":"0x6101"}],"fields":[{"name":"imm","width":10,"signedness":"signed","pieces":[{"instruction_lsb":6,"value_lsb":4,"width":1},{"instruction_lsb":2,"value_lsb":5,"width":1},{"instruction_lsb":5,"value_lsb":6,"width":1},{"instruction_lsb":3,"value_lsb":7,"width":2},{"instruction_lsb":12,"value_lsb":9,"width":1}]}],"constraints":[{"field":"imm","operator":"not-equal","value":0}]},{"form_id":"c_addi4spn","mnemonic":"C.ADDI4SPN","asm":"c.addi4spn rdc, sp, uimm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x0000"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]},{"name":"uimm","width":10,"pieces":[{"instruction_lsb":6,"value_lsb":2,"width":1},{"instruction_lsb":5,"value_lsb":3,"width":1},{"instruction_lsb":11,"value_lsb":4,"width":2},{"instruction_lsb":7,"value_lsb":6,"width":4}]}],"constraints":[{"field":"uimm","operator":"not-equal","value":0}]},{"form_id":"c_andi","mnemonic":"C.ANDI","asm":"c.andi rdc, imm","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xec03","match":"0x8801"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"imm","width":6,"signedness":"signed","pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]},{"form_id":"c_slli","mnemonic":"C.SLLI","asm":"c.slli rd, shamt","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x0002"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]},{"form_id":"c_srli","mnemonic":"C.SRLI","asm":"c.srli rdc, shamt","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xec03","match":"0x8001"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]},{"form_id":"c_srai","mnemonic":"C.SRAI","asm":"c.srai rdc, shamt","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xec03","match":"0x8401"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5},{"instruction_lsb":12,"value_lsb":5,"width":1}]}]}]}
//
// C: computation with an immediate.

// NDF-BEGIN: RV-C-IMMEDIATE-001
// ndf: kind=executable level=L3 status=accepted
// Each instruction MUST act as the one that it expands to. The immediate of C.ADDI4SPN MUST
// be zero-extended, and every other that is not a shift's amount sign-extended.
// NDF-END: RV-C-IMMEDIATE-001

func Execute_C_NOP()
begin
    pass;
end;

func Execute_C_LI(rd: Register, imm: bits(6))
begin
    Execute_ADDI(rd, ZERO, SignExtend{12}(imm));
end;

func Execute_C_LUI(rd: Register, imm: bits(6))
begin
    Execute_LUI(rd, SignExtend{20}(imm));
end;

func Execute_C_ADDI(rd: Register, imm: bits(6))
begin
    Execute_ADDI(rd, rd, SignExtend{12}(imm));
end;

func Execute_C_ADDIW(rd: Register, imm: bits(6))
begin
    Execute_ADDIW(rd, rd, SignExtend{12}(imm));
end;

func Execute_C_ADDI16SP(imm: bits(10))
begin
    Execute_ADDI(SP, SP, SignExtend{12}(imm));
end;

func Execute_C_ADDI4SPN(rdc: CompressedRegister, uimm: bits(10))
begin
    Execute_ADDI(Expanded(rdc), SP, ZeroExtend{12}(uimm));
end;

func Execute_C_ANDI(rdc: CompressedRegister, imm: bits(6))
begin
    Execute_ANDI(Expanded(rdc), Expanded(rdc), SignExtend{12}(imm));
end;

func Execute_C_SLLI(rd: Register, shamt: bits(6))
begin
    Execute_SLLI(rd, rd, shamt);
end;

func Execute_C_SRLI(rdc: CompressedRegister, shamt: bits(6))
begin
    Execute_SRLI(Expanded(rdc), Expanded(rdc), shamt);
end;

func Execute_C_SRAI(rdc: CompressedRegister, shamt: bits(6))
begin
    Execute_SRAI(Expanded(rdc), Expanded(rdc), shamt);
end;
