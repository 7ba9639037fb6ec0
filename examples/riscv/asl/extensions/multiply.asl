// PTO-UNIT: {"id":"RV-MULTIPLY","surface":"extensions","depends_on":["RV-REGISTERS","RV-WORDS"],"catalog_records":[{"form_id":"mul","mnemonic":"MUL","asm":"mul rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02000033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"mulh","mnemonic":"MULH","asm":"mulh rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02001033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"mulhsu","mnemonic":"MULHSU","asm":"mulhsu rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02002033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"mulhu","mnemonic":"MULHU","asm":"mulhu rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02003033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"mulw","mnemonic":"MULW","asm":"mulw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0200003b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]}]}
//
// M: multiplication.

// NDF-BEGIN: RV-MULTIPLY-001
// ndf: kind=executable level=L3 status=accepted
// MUL and MULW MUST give the lower half of the product. MULH, MULHSU and MULHU MUST give
// the upper half, taking both sources, only rs1, and neither as signed.
// NDF-END: RV-MULTIPLY-001

func Execute_MUL(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = (SInt(X(rs1)) * SInt(X(rs2)))[63:0];
end;

func Execute_MULH(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = (SInt(X(rs1)) * SInt(X(rs2)))[127:64];
end;

func Execute_MULHSU(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = (SInt(X(rs1)) * UInt(X(rs2)))[127:64];
end;

func Execute_MULHU(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = (UInt(X(rs1)) * UInt(X(rs2)))[127:64];
end;

func Execute_MULW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = (SInt(W(rs1)) * SInt(W(rs2)))[31:0];
end;
