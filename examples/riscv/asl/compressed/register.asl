// PTO-UNIT: {"id":"RV-C-REGISTER","surface":"compressed","depends_on":["RV-REGISTER","RV-REGISTERS","RV-WORDS"],"catalog_records":[{"form_id":"c_mv","mnemonic":"C.MV","asm":"c.mv rd, rs2","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf003","match":"0x8002"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5}]}],"constraints":[{"field":"rs2","operator":"not-equal","value":0}]},{"form_id":"c_add","mnemonic":"C.ADD","asm":"c.add rd, rs2","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf003","match":"0x9002"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5}]}],"constraints":[{"field":"rs2","operator":"not-equal","value":0}]},{"form_id":"c_sub","mnemonic":"C.SUB","asm":"c.sub rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x8c01"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]},{"form_id":"c_xor","mnemonic":"C.XOR","asm":"c.xor rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x8c21"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]},{"form_id":"c_or","mnemonic":"C.OR","asm":"c.or rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x8c41"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]},{"form_id":"c_and","mnemonic":"C.AND","asm":"c.and rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x8c61"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]},{"form_id":"c_subw","mnemonic":"C.SUBW","asm":"c.subw rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x9c01"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]},{"form_id":"c_addw","mnemonic":"C.ADDW","asm":"c.addw rdc, rs2c","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xfc63","match":"0x9c21"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]}]}]}
//
// C: computation on two registers.

// NDF-BEGIN: RV-C-REGISTER-001
// ndf: kind=executable level=L3 status=accepted
// Each instruction MUST act as the one that it expands to. Except in C.MV, the destination
// MUST also be the first source.
// NDF-END: RV-C-REGISTER-001

func Execute_C_MV(rd: Register, rs2: Register)
begin
    Execute_ADD(rd, ZERO, rs2);
end;

func Execute_C_ADD(rd: Register, rs2: Register)
begin
    Execute_ADD(rd, rd, rs2);
end;

func Execute_C_SUB(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_SUB(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;

func Execute_C_XOR(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_XOR(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;

func Execute_C_OR(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_OR(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;

func Execute_C_AND(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_AND(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;

func Execute_C_SUBW(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_SUBW(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;

func Execute_C_ADDW(rdc: CompressedRegister, rs2c: CompressedRegister)
begin
    Execute_ADDW(Expanded(rdc), Expanded(rdc), Expanded(rs2c));
end;
