// PTO-UNIT: {"id":"RV-FENCES","surface":"base","depends_on":[],"catalog_records":[{"form_id":"fence","mnemonic":"FENCE","asm":"fence pred, succ","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x0000000f"}],"fields":[{"name":"pred","width":4,"pieces":[{"instruction_lsb":24,"value_lsb":0,"width":4}]},{"name":"succ","width":4,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":4}]},{"name":"fm","width":4,"pieces":[{"instruction_lsb":28,"value_lsb":0,"width":4}]},{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]}]},{"form_id":"fence_i","mnemonic":"FENCE.I","asm":"fence.i","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x0000100f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]}]}
//
// RV64I's FENCE, and Zifencei.

// NDF-BEGIN: RV-FENCES-001
// ndf: kind=executable level=L3 status=accepted
// Every access, a fetch too, MUST see all earlier stores (ADR-0002), so a fence has nothing
// to wait for. Its other fields MUST be ignored.
// NDF-END: RV-FENCES-001

func Execute_FENCE()
begin
    pass;
end;

func Execute_FENCE_I()
begin
    pass;
end;
