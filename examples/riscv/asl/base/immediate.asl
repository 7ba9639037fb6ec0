// PTO-UNIT: {"id":"RV-IMMEDIATE","surface":"base","depends_on":["RV-REGISTERS"],"catalog_records":[{"form_id":"addi","mnemonic":"ADDI","asm":"addi rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00000013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"slti","mnemonic":"SLTI","asm":"slti rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00002013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"sltiu","mnemonic":"SLTIU","asm":"sltiu rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00003013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"xori","mnemonic":"XORI","asm":"xori rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00004013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"ori","mnemonic":"ORI","asm":"ori rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00006013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"andi","mnemonic":"ANDI","asm":"andi rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00007013"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lui","mnemonic":"LUI","asm":"lui rd, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000007f","match":"0x00000037"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":20,"pieces":[{"instruction_lsb":12,"value_lsb":0,"width":20}]}]},{"form_id":"auipc","mnemonic":"AUIPC","asm":"auipc rd, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000007f","match":"0x00000017"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"imm","width":20,"pieces":[{"instruction_lsb":12,"value_lsb":0,"width":20}]}]}]}
//
// RV64I: computation on a register and an immediate.

// NDF-BEGIN: RV-IMMEDIATE-001
// ndf: kind=executable level=L3 status=accepted
// Each operation MUST sign-extend its immediate to 64 bits, even where it then compares
// without sign. A sum MUST wrap, and a comparison MUST give 1 or 0.
// NDF-END: RV-IMMEDIATE-001

func Execute_ADDI(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = X(rs1) + SignExtend{64}(imm);
end;

func Execute_SLTI(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = if SInt(X(rs1)) < SInt(imm) then 1[63:0] else 0[63:0];
end;

func Execute_SLTIU(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = if UInt(X(rs1)) < UInt(SignExtend{64}(imm)) then 1[63:0] else 0[63:0];
end;

func Execute_XORI(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = X(rs1) XOR SignExtend{64}(imm);
end;

func Execute_ORI(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = X(rs1) OR SignExtend{64}(imm);
end;

func Execute_ANDI(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = X(rs1) AND SignExtend{64}(imm);
end;

// NDF-BEGIN: RV-UPPER-IMMEDIATE-001
// ndf: kind=executable level=L3 status=accepted
// LUI and AUIPC MUST place their immediate in bits 31:12 and sign-extend it. AUIPC MUST add
// that to its own address.
// NDF-END: RV-UPPER-IMMEDIATE-001

func Execute_LUI(rd: Register, imm: bits(20))
begin
    X(rd) = SignExtend{64}(imm :: Zeros{12});
end;

func Execute_AUIPC(rd: Register, imm: bits(20))
begin
    X(rd) = PC + SignExtend{64}(imm :: Zeros{12});
end;
