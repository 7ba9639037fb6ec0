// PTO-UNIT: {"id":"RV-C-TRANSFERS","surface":"compressed","depends_on":["RV-REGISTERS","RV-TRANSFERS"],"catalog_records":[{"form_id":"c_lw","mnemonic":"C.LW","asm":"c.lw rdc, uimm(rs1c)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x4000"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]},{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"uimm","width":7,"pieces":[{"instruction_lsb":6,"value_lsb":2,"width":1},{"instruction_lsb":10,"value_lsb":3,"width":3},{"instruction_lsb":5,"value_lsb":6,"width":1}]}]},{"form_id":"c_ld","mnemonic":"C.LD","asm":"c.ld rdc, uimm(rs1c)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x6000"}],"fields":[{"name":"rdc","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]},{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"uimm","width":8,"pieces":[{"instruction_lsb":10,"value_lsb":3,"width":3},{"instruction_lsb":5,"value_lsb":6,"width":2}]}]},{"form_id":"c_sw","mnemonic":"C.SW","asm":"c.sw rs2c, uimm(rs1c)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xc000"}],"fields":[{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]},{"name":"uimm","width":7,"pieces":[{"instruction_lsb":6,"value_lsb":2,"width":1},{"instruction_lsb":10,"value_lsb":3,"width":3},{"instruction_lsb":5,"value_lsb":6,"width":1}]}]},{"form_id":"c_sd","mnemonic":"C.SD","asm":"c.sd rs2c, uimm(rs1c)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xe000"}],"fields":[{"name":"rs1c","width":3,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":3}]},{"name":"rs2c","width":3,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":3}]},{"name":"uimm","width":8,"pieces":[{"instruction_lsb":10,"value_lsb":3,"width":3},{"instruction_lsb":5,"value_lsb":6,"width":2}]}]},{"form_id":"c_lwsp","mnemonic":"C.LWSP","asm":"c.lwsp rd, uimm(sp)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x4002"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"uimm","width":8,"pieces":[{"instruction_lsb":4,"value_lsb":2,"width":3},{"instruction_lsb":12,"value_lsb":5,"width":1},{"instruction_lsb":2,"value_lsb":6,"width":2}]}],"constraints":[{"field":"rd","operator":"not-equal","value":0}]},{"form_id":"c_ldsp","mnemonic":"C.LDSP","asm":"c.ldsp rd, uimm(sp)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0x6002"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"uimm","width":9,"pieces":[{"instruction_lsb":5,"value_lsb":3,"width":2},{"instruction_lsb":12,"value_lsb":5,"width":1},{"instruction_lsb":2,"value_lsb":6,"width":3}]}],"constraints":[{"field":"rd","operator":"not-equal","value":0}]},{"form_id":"c_swsp","mnemonic":"C.SWSP","asm":"c.swsp rs2, uimm(sp)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xc002"}],"fields":[{"name":"rs2","width":5,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5}]},{"name":"uimm","width":8,"pieces":[{"instruction_lsb":9,"value_lsb":2,"width":4},{"instruction_lsb":7,"value_lsb":6,"width":2}]}]},{"form_id":"c_sdsp","mnemonic":"C.SDSP","asm":"c.sdsp rs2, uimm(sp)","length_bits":16,"encoding":[{"index":0,"width_bits":16,"mask":"0xe003","match":"0xe002"}],"fields":[{"name":"rs2","width":5,"pieces":[{"instruction_lsb":2,"value_lsb":0,"width":5}]},{"name":"uimm","width":9,"pieces":[{"instruction_lsb":10,"value_lsb":3,"width":3},{"instruction_lsb":7,"value_lsb":6,"width":3}]}]}]}
//
// C: loads and stores.

// NDF-BEGIN: RV-C-TRANSFERS-001
// ndf: kind=executable level=L3 status=accepted
// Each instruction MUST act as the load or store that it expands to, with a zero-extended
// displacement. Those whose names end in SP MUST use x2 as their base.
// NDF-END: RV-C-TRANSFERS-001

func Execute_C_LW(rdc: CompressedRegister, rs1c: CompressedRegister, uimm: bits(7))
begin
    Execute_LW(Expanded(rdc), Expanded(rs1c), ZeroExtend{12}(uimm));
end;

func Execute_C_LD(rdc: CompressedRegister, rs1c: CompressedRegister, uimm: bits(8))
begin
    Execute_LD(Expanded(rdc), Expanded(rs1c), ZeroExtend{12}(uimm));
end;

func Execute_C_SW(rs1c: CompressedRegister, rs2c: CompressedRegister, uimm: bits(7))
begin
    Execute_SW(Expanded(rs1c), Expanded(rs2c), ZeroExtend{12}(uimm));
end;

func Execute_C_SD(rs1c: CompressedRegister, rs2c: CompressedRegister, uimm: bits(8))
begin
    Execute_SD(Expanded(rs1c), Expanded(rs2c), ZeroExtend{12}(uimm));
end;

func Execute_C_LWSP(rd: Register, uimm: bits(8))
begin
    Execute_LW(rd, SP, ZeroExtend{12}(uimm));
end;

func Execute_C_LDSP(rd: Register, uimm: bits(9))
begin
    Execute_LD(rd, SP, ZeroExtend{12}(uimm));
end;

func Execute_C_SWSP(rs2: Register, uimm: bits(8))
begin
    Execute_SW(SP, rs2, ZeroExtend{12}(uimm));
end;

func Execute_C_SDSP(rs2: Register, uimm: bits(9))
begin
    Execute_SD(SP, rs2, ZeroExtend{12}(uimm));
end;
