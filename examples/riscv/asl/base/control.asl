// PTO-UNIT: {"id":"RV-CONTROL","surface":"base","depends_on":["RV-CSRS","RV-REGISTERS","RV-TRAPS"],"catalog_records":[{"form_id":"jal","mnemonic":"JAL","asm":"jal rd, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000007f","match":"0x0000006f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"offset","width":21,"signedness":"signed","pieces":[{"instruction_lsb":21,"value_lsb":1,"width":10},{"instruction_lsb":20,"value_lsb":11,"width":1},{"instruction_lsb":12,"value_lsb":12,"width":8},{"instruction_lsb":31,"value_lsb":20,"width":1}]}]},{"form_id":"jalr","mnemonic":"JALR","asm":"jalr rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00000067"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"beq","mnemonic":"BEQ","asm":"beq rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00000063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]},{"form_id":"bne","mnemonic":"BNE","asm":"bne rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00001063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]},{"form_id":"blt","mnemonic":"BLT","asm":"blt rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00004063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]},{"form_id":"bge","mnemonic":"BGE","asm":"bge rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00005063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]},{"form_id":"bltu","mnemonic":"BLTU","asm":"bltu rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00006063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]},{"form_id":"bgeu","mnemonic":"BGEU","asm":"bgeu rs1, rs2, offset","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00007063"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"offset","width":13,"signedness":"signed","pieces":[{"instruction_lsb":8,"value_lsb":1,"width":4},{"instruction_lsb":25,"value_lsb":5,"width":6},{"instruction_lsb":7,"value_lsb":11,"width":1},{"instruction_lsb":31,"value_lsb":12,"width":1}]}]}]}
//
// RV64I: jumps and conditional branches.

// NDF-BEGIN: RV-JUMP-ALIGNMENT-001
// ndf: kind=executable level=L3 status=accepted
// While misa.C is clear, a jump or a taken branch to an address that is no multiple of four
// MUST raise instruction-address-misaligned, with the target in mtval.
// NDF-END: RV-JUMP-ALIGNMENT-001

func JumpTo(target: bits(64))
begin
    if misa.C == '0' && target[1] == '1' then Raise(MISALIGNED_FETCH, target); end;
    NextPC = target;
end;

// NDF-BEGIN: RV-JUMPS-001
// ndf: kind=executable level=L3 status=accepted
// JAL MUST jump relative to its own address. JALR MUST jump to the sum of rs1 and its
// immediate, with bit 0 cleared. Both MUST then write the address of the following
// instruction to rd.
// NDF-END: RV-JUMPS-001

func Execute_JAL(rd: Register, offset: bits(21))
begin
    let link = NextPC;
    JumpTo(PC + SignExtend{64}(offset));
    X(rd) = link;
end;

func Execute_JALR(rd: Register, rs1: Register, imm: bits(12))
begin
    let link = NextPC;
    let target = X(rs1) + SignExtend{64}(imm);
    JumpTo(target[63:1] :: '0');
    X(rd) = link;
end;

// NDF-BEGIN: RV-BRANCHES-001
// ndf: kind=executable level=L3 status=accepted
// A branch MUST jump relative to its own address if its comparison holds, and otherwise do
// nothing.
// NDF-END: RV-BRANCHES-001

func Execute_BEQ(rs1: Register, rs2: Register, offset: bits(13))
begin
    if X(rs1) == X(rs2) then JumpTo(PC + SignExtend{64}(offset)); end;
end;

func Execute_BNE(rs1: Register, rs2: Register, offset: bits(13))
begin
    if X(rs1) != X(rs2) then JumpTo(PC + SignExtend{64}(offset)); end;
end;

func Execute_BLT(rs1: Register, rs2: Register, offset: bits(13))
begin
    if SInt(X(rs1)) < SInt(X(rs2)) then JumpTo(PC + SignExtend{64}(offset)); end;
end;

func Execute_BGE(rs1: Register, rs2: Register, offset: bits(13))
begin
    if SInt(X(rs1)) >= SInt(X(rs2)) then JumpTo(PC + SignExtend{64}(offset)); end;
end;

func Execute_BLTU(rs1: Register, rs2: Register, offset: bits(13))
begin
    if UInt(X(rs1)) < UInt(X(rs2)) then JumpTo(PC + SignExtend{64}(offset)); end;
end;

func Execute_BGEU(rs1: Register, rs2: Register, offset: bits(13))
begin
    if UInt(X(rs1)) >= UInt(X(rs2)) then JumpTo(PC + SignExtend{64}(offset)); end;
end;
