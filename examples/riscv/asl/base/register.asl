// PTO-UNIT: {"id":"RV-REGISTER","surface":"base","depends_on":["RV-REGISTERS"],"catalog_records":[{"form_id":"add","mnemonic":"ADD","asm":"add rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00000033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sub","mnemonic":"SUB","asm":"sub rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x40000033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"slt","mnemonic":"SLT","asm":"slt rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00002033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sltu","mnemonic":"SLTU","asm":"sltu rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00003033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"xor","mnemonic":"XOR","asm":"xor rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00004033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"or","mnemonic":"OR","asm":"or rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00006033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"and","mnemonic":"AND","asm":"and rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x00007033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]}]}
//
// RV64I: computation on two registers.

// NDF-BEGIN: RV-REGISTER-001
// ndf: kind=executable level=L3 status=accepted
// A sum or a difference MUST wrap, and a comparison MUST give 1 or 0.
// NDF-END: RV-REGISTER-001

func Execute_ADD(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = X(rs1) + X(rs2);
end;

func Execute_SUB(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = X(rs1) - X(rs2);
end;

func Execute_SLT(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = if SInt(X(rs1)) < SInt(X(rs2)) then 1[63:0] else 0[63:0];
end;

func Execute_SLTU(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = if UInt(X(rs1)) < UInt(X(rs2)) then 1[63:0] else 0[63:0];
end;

func Execute_XOR(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = X(rs1) XOR X(rs2);
end;

func Execute_OR(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = X(rs1) OR X(rs2);
end;

func Execute_AND(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = X(rs1) AND X(rs2);
end;
