// PTO-UNIT: {"id":"RV-TRANSFERS","surface":"base","depends_on":["RV-MEMORY-ACCESS","RV-REGISTERS"],"catalog_records":[{"form_id":"lb","mnemonic":"LB","asm":"lb rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00000003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lh","mnemonic":"LH","asm":"lh rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00001003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lw","mnemonic":"LW","asm":"lw rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00002003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"ld","mnemonic":"LD","asm":"ld rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00003003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lbu","mnemonic":"LBU","asm":"lbu rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00004003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lhu","mnemonic":"LHU","asm":"lhu rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00005003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"lwu","mnemonic":"LWU","asm":"lwu rd, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00006003"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"sb","mnemonic":"SB","asm":"sb rs2, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00000023"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5},{"instruction_lsb":25,"value_lsb":5,"width":7}]}]},{"form_id":"sh","mnemonic":"SH","asm":"sh rs2, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00001023"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5},{"instruction_lsb":25,"value_lsb":5,"width":7}]}]},{"form_id":"sw","mnemonic":"SW","asm":"sw rs2, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00002023"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5},{"instruction_lsb":25,"value_lsb":5,"width":7}]}]},{"form_id":"sd","mnemonic":"SD","asm":"sd rs2, imm(rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x00003023"}],"fields":[{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5},{"instruction_lsb":25,"value_lsb":5,"width":7}]}]}]}
//
// RV64I: loads and stores.

// NDF-BEGIN: RV-LOADS-001
// ndf: kind=executable level=L3 status=accepted
// A load MUST read at the sum of rs1 and its sign-extended immediate. LBU, LHU and LWU MUST
// zero-extend what they read, and the others sign-extend it.
// NDF-END: RV-LOADS-001

func Execute_LB(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = SignExtend{64}(Load(X(rs1) + SignExtend{64}(imm), 1)[7:0]);
end;

func Execute_LH(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = SignExtend{64}(Load(X(rs1) + SignExtend{64}(imm), 2)[15:0]);
end;

func Execute_LW(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = SignExtend{64}(Load(X(rs1) + SignExtend{64}(imm), 4)[31:0]);
end;

func Execute_LD(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = Load(X(rs1) + SignExtend{64}(imm), 8);
end;

func Execute_LBU(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = Load(X(rs1) + SignExtend{64}(imm), 1);
end;

func Execute_LHU(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = Load(X(rs1) + SignExtend{64}(imm), 2);
end;

func Execute_LWU(rd: Register, rs1: Register, imm: bits(12))
begin
    X(rd) = Load(X(rs1) + SignExtend{64}(imm), 4);
end;

// NDF-BEGIN: RV-STORES-001
// ndf: kind=executable level=L3 status=accepted
// A store MUST write the lowest bytes of rs2 at the sum of rs1 and its sign-extended
// immediate.
// NDF-END: RV-STORES-001

func Execute_SB(rs1: Register, rs2: Register, imm: bits(12))
begin
    Store(X(rs1) + SignExtend{64}(imm), 1, X(rs2));
end;

func Execute_SH(rs1: Register, rs2: Register, imm: bits(12))
begin
    Store(X(rs1) + SignExtend{64}(imm), 2, X(rs2));
end;

func Execute_SW(rs1: Register, rs2: Register, imm: bits(12))
begin
    Store(X(rs1) + SignExtend{64}(imm), 4, X(rs2));
end;

func Execute_SD(rs1: Register, rs2: Register, imm: bits(12))
begin
    Store(X(rs1) + SignExtend{64}(imm), 8, X(rs2));
end;
