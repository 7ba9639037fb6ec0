// PTO-UNIT: {"id":"RV-WORDS","surface":"base","depends_on":["RV-REGISTERS"],"catalog_records":[{"form_id":"addiw","mnemonic":"ADDIW","asm":"addiw rd, rs1, imm","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0x0000707f","match":"0x0000001b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"imm","width":12,"signedness":"signed","pieces":[{"instruction_lsb":20,"value_lsb":0,"width":12}]}]},{"form_id":"addw","mnemonic":"ADDW","asm":"addw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0000003b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"subw","mnemonic":"SUBW","asm":"subw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x4000003b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sllw","mnemonic":"SLLW","asm":"sllw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0000103b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"srlw","mnemonic":"SRLW","asm":"srlw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0000503b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sraw","mnemonic":"SRAW","asm":"sraw rd, rs1, rs2","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x4000503b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"slliw","mnemonic":"SLLIW","asm":"slliw rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0000101b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"srliw","mnemonic":"SRLIW","asm":"srliw rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x0000501b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]},{"form_id":"sraiw","mnemonic":"SRAIW","asm":"sraiw rd, rs1, shamt","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xfe00707f","match":"0x4000501b"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"shamt","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]}]}]}
//
// RV64I: computation on 32-bit words.

// NDF-BEGIN: RV-WORDS-001
// ndf: kind=executable level=L3 status=accepted
// An instruction whose name ends in W MUST ignore the upper halves of its sources, and
// sign-extend its 32-bit result. A shift by a register MUST use only its lowest five bits.
// NDF-END: RV-WORDS-001

// A register as the word instructions see it.
accessor W(index: Register) <=> value: bits(32)
begin
    readonly getter
        return X(index)[31:0];
    end;
    setter
        X(index) = SignExtend{64}(value);
    end;
end;

func Execute_ADDIW(rd: Register, rs1: Register, imm: bits(12))
begin
    W(rd) = W(rs1) + SignExtend{32}(imm);
end;

func Execute_ADDW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = W(rs1) + W(rs2);
end;

func Execute_SUBW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = W(rs1) - W(rs2);
end;

func Execute_SLLW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = LSL(W(rs1), UInt(W(rs2)[4:0]));
end;

func Execute_SRLW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = LSR(W(rs1), UInt(W(rs2)[4:0]));
end;

func Execute_SRAW(rd: Register, rs1: Register, rs2: Register)
begin
    W(rd) = ASR(W(rs1), UInt(W(rs2)[4:0]));
end;

func Execute_SLLIW(rd: Register, rs1: Register, shamt: bits(5))
begin
    W(rd) = LSL(W(rs1), UInt(shamt));
end;

func Execute_SRLIW(rd: Register, rs1: Register, shamt: bits(5))
begin
    W(rd) = LSR(W(rs1), UInt(shamt));
end;

func Execute_SRAIW(rd: Register, rs1: Register, shamt: bits(5))
begin
    W(rd) = ASR(W(rs1), UInt(shamt));
end;
