// PTO-UNIT: {"id":"RV-ATOMICS","surface":"extensions","depends_on":["RV-MEMORY-ACCESS","RV-PHYSICAL-MEMORY","RV-REGISTERS","RV-RESERVATIONS"],"catalog_records":[{"form_id":"amoswap_w","mnemonic":"AMOSWAP.W","asm":"amoswap.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x0800202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoswap_d","mnemonic":"AMOSWAP.D","asm":"amoswap.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x0800302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoadd_w","mnemonic":"AMOADD.W","asm":"amoadd.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x0000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoadd_d","mnemonic":"AMOADD.D","asm":"amoadd.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x0000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoxor_w","mnemonic":"AMOXOR.W","asm":"amoxor.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x2000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoxor_d","mnemonic":"AMOXOR.D","asm":"amoxor.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x2000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoand_w","mnemonic":"AMOAND.W","asm":"amoand.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x6000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoand_d","mnemonic":"AMOAND.D","asm":"amoand.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x6000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoor_w","mnemonic":"AMOOR.W","asm":"amoor.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x4000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amoor_d","mnemonic":"AMOOR.D","asm":"amoor.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x4000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomin_w","mnemonic":"AMOMIN.W","asm":"amomin.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x8000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomin_d","mnemonic":"AMOMIN.D","asm":"amomin.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x8000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomax_w","mnemonic":"AMOMAX.W","asm":"amomax.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xa000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomax_d","mnemonic":"AMOMAX.D","asm":"amomax.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xa000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amominu_w","mnemonic":"AMOMINU.W","asm":"amominu.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xc000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amominu_d","mnemonic":"AMOMINU.D","asm":"amominu.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xc000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomaxu_w","mnemonic":"AMOMAXU.W","asm":"amomaxu.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xe000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"amomaxu_d","mnemonic":"AMOMAXU.D","asm":"amomaxu.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0xe000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]}]}
//
// A: atomic memory operations. With one hart, aq and rl have no effect.

// NDF-BEGIN: RV-ATOMICS-001
// ndf: kind=executable level=L3 status=accepted
// An AMO MUST load from the address in rs1, store the result of its operation on that value
// and rs2, and write the loaded value to rd. On a word it MUST ignore the upper half of
// rs2. Every exception that it raises MUST be a store's.
// NDF-END: RV-ATOMICS-001

// Whatever may be written may also be read, so a store's checks are enough.
func LoadForUpdate(address: bits(64), size: Size) => bits(64)
begin
    CheckAtomicStore(address, size);
    return Widened(ReadMemory(address, size), size);
end;

func Execute_AMOSWAP(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, X(rs2));
    X(rd) = old;
end;

func Execute_AMOADD(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, old + X(rs2));
    X(rd) = old;
end;

func Execute_AMOXOR(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, old XOR X(rs2));
    X(rd) = old;
end;

func Execute_AMOAND(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, old AND X(rs2));
    X(rd) = old;
end;

func Execute_AMOOR(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, old OR X(rs2));
    X(rd) = old;
end;

func Execute_AMOMIN(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, Min(SInt(old), SInt(Widened(X(rs2), size)))[63:0]);
    X(rd) = old;
end;

func Execute_AMOMAX(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, Max(SInt(old), SInt(Widened(X(rs2), size)))[63:0]);
    X(rd) = old;
end;

// Sign extension also keeps the order of unsigned words.
func Execute_AMOMINU(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, Min(UInt(old), UInt(Widened(X(rs2), size)))[63:0]);
    X(rd) = old;
end;

func Execute_AMOMAXU(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let old = LoadForUpdate(X(rs1), size);
    Store(X(rs1), size, Max(UInt(old), UInt(Widened(X(rs2), size)))[63:0]);
    X(rd) = old;
end;
