// PTO-UNIT: {"id":"RV-RESERVATIONS","surface":"extensions","depends_on":["RV-MEMORY-ACCESS","RV-OPTIONS","RV-PHYSICAL-MEMORY","RV-REGISTERS","RV-TRAPS"],"catalog_records":[{"form_id":"lr_w","mnemonic":"LR.W","asm":"lr.w rd, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf9f0707f","match":"0x1000202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"lr_d","mnemonic":"LR.D","asm":"lr.d rd, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf9f0707f","match":"0x1000302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"sc_w","mnemonic":"SC.W","asm":"sc.w rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x1800202f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]},{"form_id":"sc_d","mnemonic":"SC.D","asm":"sc.d rd, rs2, (rs1)","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xf800707f","match":"0x1800302f"}],"fields":[{"name":"rd","width":5,"pieces":[{"instruction_lsb":7,"value_lsb":0,"width":5}]},{"name":"rs1","width":5,"pieces":[{"instruction_lsb":15,"value_lsb":0,"width":5}]},{"name":"rs2","width":5,"pieces":[{"instruction_lsb":20,"value_lsb":0,"width":5}]},{"name":"aq","width":1,"pieces":[{"instruction_lsb":26,"value_lsb":0,"width":1}]},{"name":"rl","width":1,"pieces":[{"instruction_lsb":25,"value_lsb":0,"width":1}]}]}]}
//
// A: load-reserved and store-conditional. With one hart, aq and rl have no effect.

var ReservationIsValid: boolean;
var ReservedAddress: bits(64);

// An atomic instruction sign-extends a word.
pure func Widened(value: bits(64), size: Size) => bits(64)
begin
    return if size == 4 then SignExtend{64}(value[31:0]) else value;
end;

// NDF-BEGIN: RV-ATOMIC-ALIGNMENT-001
// ndf: kind=executable level=L3 status=accepted
// An atomic access whose address is no multiple of its size MUST trap: LR as a load, and
// the others as stores. The exception MUST be an access fault with Zicclsm, and
// address-misaligned without it.
// NDF-END: RV-ATOMIC-ALIGNMENT-001

func CheckAtomicStore(address: bits(64), size: Size)
begin
    if HasZicclsm && !IsAligned(address, size) then Raise(STORE_ACCESS_FAULT, address); end;
    CheckStore(address, size);
end;

// NDF-BEGIN: RV-RESERVATIONS-001
// ndf: kind=executable level=L3 status=accepted
// LR MUST load, and reserve its address. SC MUST store and write 0 to rd if its address is
// the reserved one, and otherwise only write 1. Either way it MUST end the reservation.
// NDF-END: RV-RESERVATIONS-001

func Execute_LR(size: Size, rd: Register, rs1: Register)
begin
    let address = X(rs1);
    if HasZicclsm && !IsAligned(address, size) then Raise(LOAD_ACCESS_FAULT, address); end;
    X(rd) = Widened(Load(address, size), size);
    ReservationIsValid = TRUE;
    ReservedAddress = address;
end;

func Execute_SC(size: Size, rd: Register, rs1: Register, rs2: Register)
begin
    let address = X(rs1);
    CheckAtomicStore(address, size);
    if ReservationIsValid && ReservedAddress == address then
        Store(address, size, X(rs2));
        X(rd) = 0[63:0];
    else
        X(rd) = 1[63:0];
    end;
    ReservationIsValid = FALSE;
end;
