// PTO-UNIT: {"id":"RV-SHIFTS","surface":"base","depends_on":["RV-REGISTERS"],"catalog_records":[{"form_id":"sll","mnemonic":"SLL","asm":"sll rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00001033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"srl","mnemonic":"SRL","asm":"srl rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00005033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sra","mnemonic":"SRA","asm":"sra rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x40005033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"slli","mnemonic":"SLLI","asm":"slli rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfc00707f","match":"0x00001013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":6}]}]},{"form_id":"srli","mnemonic":"SRLI","asm":"srli rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfc00707f","match":"0x00005013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":6}]}]},{"form_id":"srai","mnemonic":"SRAI","asm":"srai rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfc00707f","match":"0x40005013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":6,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":6}]}]}]}
//
// RV64I: shifts of a whole register.

// NDF-BEGIN: RV-SHIFTS-001
// ndf: kind=executable level=L3 status=accepted
// A shift by a register MUST use only its lowest six bits. SRA and SRAI MUST shift in
// copies of the sign, and the others zeros.
// NDF-END: RV-SHIFTS-001

func Execute_SLL(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = LSL(X(rs1), UInt(X(rs2)[5:0]));
end;

func Execute_SRL(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = LSR(X(rs1), UInt(X(rs2)[5:0]));
end;

func Execute_SRA(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = ASR(X(rs1), UInt(X(rs2)[5:0]));
end;

func Execute_SLLI(rd: Register, rs1: Register, shamt: bits(6))
begin
    X(rd) = LSL(X(rs1), UInt(shamt));
end;

func Execute_SRLI(rd: Register, rs1: Register, shamt: bits(6))
begin
    X(rd) = LSR(X(rs1), UInt(shamt));
end;

func Execute_SRAI(rd: Register, rs1: Register, shamt: bits(6))
begin
    X(rd) = ASR(X(rs1), UInt(shamt));
end;
