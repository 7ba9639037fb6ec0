// PTO-UNIT: {"id":"RV-C-CONTROL","surface":"compressed","depends_on":["RV-CONTROL","RV-REGISTERS","RV-SYSTEM"],"catalog_records":[{"form_id":"c_j","mnemonic":"C.J","asm":"c.j offset","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xa001"}],"fields":[{"name":"offset","width":12,"signedness":"signed","pieces":[{"instruction_lsb":3,"value_lsb":1,"width":3},{"instruction_lsb":11,"value_lsb":4,"width":1},{"instruction_lsb":2,"value_lsb":5,"width":1},{"instruction_lsb":7,"value_lsb":6,"width":1},{"instruction_lsb":6,"value_lsb":7,"width":1},{"instruction_lsb":9,"value_lsb":8,"width":2},{"instruction_lsb":8,"value_lsb":10,"width":1},{"instruction_lsb":12,"value_lsb":11,"width":1}]}]},{"form_id":"c_jr","mnemonic":"C.JR","asm":"c.jr rs1","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf07f","match":"0x8002"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]}],"constraints":[{"field":"rs1","operator":"not-equal","value":0}]},{"form_id":"c_jalr","mnemonic":"C.JALR","asm":"c.jalr rs1","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xf07f","match":"0x9002"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]}],"constraints":[{"field":"rs1","operator":"not-equal","value":0}]},{"form_id":"c_beqz","mnemonic":"C.BEQZ","asm":"c.beqz rs1c, offset","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xc001"}],"fields":[{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"offset","width":9,"signedness":"signed","pieces":[{"instruction_lsb":3,"value_lsb":1,"width":2},{"instruction_lsb":10,"value_lsb":3,"width":2},{"instruction_lsb":2,"value_lsb":5,"width":1},{"instruction_lsb":5,"value_lsb":6,"width":2},{"instruction_lsb":12,"value_lsb":8,"width":1}]}]},{"form_id":"c_bnez","mnemonic":"C.BNEZ","asm":"c.bnez rs1c, offset","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xe001"}],"fields":[{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"offset","width":9,"signedness":"signed","pieces":[{"instruction_lsb":3,"value_lsb":1,"width":2},{"instruction_lsb":10,"value_lsb":3,"width":2},{"instruction_lsb":2,"value_lsb":5,"width":1},{"instruction_lsb":5,"value_lsb":6,"width":2},{"instruction_lsb":12,"value_lsb":8,"width":1}]}]},{"form_id":"c_ebreak","mnemonic":"C.EBREAK","asm":"c.ebreak","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xffff","match":"0x9002"}],"fields":[]}]}
//
// C: jumps, branches and the breakpoint.

// NDF-BEGIN: RV-C-CONTROL-001
// ndf: kind=executable level=L3 status=accepted
// Each instruction MUST act as the one that it expands to, except that C.JALR links to its
// own address plus two.
// NDF-END: RV-C-CONTROL-001

func Execute_C_J(offset: bits(12))
begin
    Execute_JAL(ZERO, SignExtend{21}(offset));
end;

func Execute_C_JR(rs1: Register)
begin
    Execute_JALR(ZERO, rs1, Zeros{12});
end;

func Execute_C_JALR(rs1: Register)
begin
    Execute_JALR(RA, rs1, Zeros{12});
end;

func Execute_C_BEQZ(rs1c: CompressedRegister, offset: bits(9))
begin
    Execute_BEQ(Expanded(rs1c), ZERO, SignExtend{13}(offset));
end;

func Execute_C_BNEZ(rs1c: CompressedRegister, offset: bits(9))
begin
    Execute_BNE(Expanded(rs1c), ZERO, SignExtend{13}(offset));
end;

func Execute_C_EBREAK()
begin
    Execute_EBREAK();
end;
