// PTO-UNIT: {"id":"RV-DIVIDE","surface":"extensions","depends_on":["RV-REGISTERS","RV-WORDS"],"catalog_records":[{"form_id":"div","mnemonic":"DIV","asm":"div rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02004033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"divu","mnemonic":"DIVU","asm":"divu rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02005033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"rem","mnemonic":"REM","asm":"rem rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02006033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"remu","mnemonic":"REMU","asm":"remu rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x02007033"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"divw","mnemonic":"DIVW","asm":"divw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0200403b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"divuw","mnemonic":"DIVUW","asm":"divuw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0200503b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"remw","mnemonic":"REMW","asm":"remw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0200603b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"remuw","mnemonic":"REMUW","asm":"remuw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0200703b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]}]}
//
// M: division.

// NDF-BEGIN: RV-DIVIDE-001
// ndf: kind=executable level=L3 status=accepted
// A quotient MUST be rounded towards zero, and a remainder MUST have the dividend's sign.
// Division MUST NOT trap: by zero, it gives a quotient of all ones and the dividend as
// remainder; a quotient that overflows wraps.
// NDF-END: RV-DIVIDE-001

pure func Quotient(dividend: integer, divisor: integer) => integer
begin
    if divisor == 0 then return -1; end;
    let magnitude = Abs(dividend) DIVRM Abs(divisor);
    return if (dividend < 0) == (divisor < 0) then magnitude else -magnitude;
end;

pure func Remainder(dividend: integer, divisor: integer) => integer
begin
    return dividend - divisor * Quotient(dividend, divisor);
end;

func Execute_DIV(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = Quotient(SInt(X(rs1)), SInt(X(rs2)))[63:0];
end;

func Execute_DIVU(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = Quotient(UInt(X(rs1)), UInt(X(rs2)))[63:0];
end;

func Execute_REM(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = Remainder(SInt(X(rs1)), SInt(X(rs2)))[63:0];
end;

func Execute_REMU(rd: Register, rs1: Register, rs2: Register)
begin
    X(rd) = Remainder(UInt(X(rs1)), UInt(X(rs2)))[63:0];
end;

func Execute_DIVW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = Quotient(SInt(W(rs1)), SInt(W(rs2)))[31:0];
end;

func Execute_DIVUW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = Quotient(UInt(W(rs1)), UInt(W(rs2)))[31:0];
end;

func Execute_REMW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = Remainder(SInt(W(rs1)), SInt(W(rs2)))[31:0];
end;

func Execute_REMUW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = Remainder(UInt(W(rs1)), UInt(W(rs2)))[31:0];
end;
