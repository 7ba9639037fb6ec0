// PTO-UNIT: {"id":"RV-SYSTEM","surface":"machine","depends_on":["RV-CSR-ACCESS","RV-CSRS","RV-REGISTERS","RV-TRAPS"],"catalog_records":[{"form_id":"ecall","mnemonic":"ECALL","asm":"ecall","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xffffffff","match":"0x00000073"}],"fields":[]},{"form_id":"ebreak","mnemonic":"EBREAK","asm":"ebreak","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xffffffff","match":"0x00100073"}],"fields":[]},{"form_id":"mret","mnemonic":"MRET","asm":"mret","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xffffffff","match":"0x30200073"}],"fields":[]},{"form_id":"wfi","mnemonic":"WFI","asm":"wfi","length_bits":32,"encoding":[{"index":0,"width_bits":32,"mask":"0xffffffff","match":"0x10500073"}],"fields":[]}]}
//
// The instructions that enter a trap, return from one, and wait for one.

// NDF-BEGIN: RV-CALLS-001
// ndf: kind=executable level=L3 status=accepted
// ECALL MUST raise the environment call of the current mode, with zero in mtval. EBREAK
// MUST raise a breakpoint, with its own address in mtval.
// NDF-END: RV-CALLS-001

func Execute_ECALL()
begin
    Raise(if Privilege == USER then USER_CALL else MACHINE_CALL, Zeros{64});
end;

func Execute_EBREAK()
begin
    Raise(BREAKPOINT, PC);
end;

// NDF-BEGIN: RV-MRET-001
// ndf: kind=executable level=L3 status=accepted
// MRET MUST be illegal in user mode. It MUST continue at mepc in the mode that MPP names,
// restore MIE from MPIE, set MPIE, and leave user mode in MPP. A return to user mode MUST
// clear MPRV.
// NDF-END: RV-MRET-001

func Execute_MRET()
begin
    if Privilege != MACHINE then Illegal(); end;
    NextPC = ReadCSR(CSR_MEPC);
    Privilege = mstatus.MPP;

    var status = mstatus;
    status.MIE = mstatus.MPIE;
    status.MPIE = '1';
    status.MPP = USER;
    if Privilege == USER then status.MPRV = '0'; end;
    WriteCSR(CSR_MSTATUS, status);
end;

// NDF-BEGIN: RV-WFI-001
// ndf: kind=executable level=L3 status=accepted
// WFI MUST be illegal in user mode while TW is set. Otherwise it MUST retire at once.
// NDF-END: RV-WFI-001

func Execute_WFI()
begin
    if Privilege == USER && mstatus.TW == '1' then Illegal(); end;
end;
