// PTO-UNIT: {"id":"RV-TRAPS","surface":"machine","depends_on":["RV-CSRS","RV-REGISTERS"]}
//
// Exceptions and interrupts. Every trap is taken in machine mode.

type Cause of integer{0..11};

constant MISALIGNED_FETCH: Cause = 0;
constant FETCH_ACCESS_FAULT: Cause = 1;
constant ILLEGAL_INSTRUCTION: Cause = 2;
constant BREAKPOINT: Cause = 3;
constant MISALIGNED_LOAD: Cause = 4;
constant LOAD_ACCESS_FAULT: Cause = 5;
constant MISALIGNED_STORE: Cause = 6;
constant STORE_ACCESS_FAULT: Cause = 7;
constant USER_CALL: Cause = 8;
constant MACHINE_CALL: Cause = 11;

constant SOFTWARE_INTERRUPT: Cause = 3;
constant TIMER_INTERRUPT: Cause = 7;
constant EXTERNAL_INTERRUPT: Cause = 11;

// An instruction throws this before it has changed anything, and Step catches it.
type Exception of exception { cause: Cause, value: bits(64) };

noreturn func Raise(cause: Cause, value: bits(64))
begin
    throw Exception { cause = cause, value = value };
end;

noreturn func Illegal()
begin
    Raise(ILLEGAL_INSTRUCTION, ZeroExtend{64}(Instruction));
end;

// NDF-BEGIN: RV-TRAPS-001
// ndf: kind=executable level=L3 status=accepted
// A trap MUST save the PC in mepc, its cause in mcause, its value in mtval, the privilege
// in MPP and MIE in MPIE. It MUST then clear MIE and continue in machine mode at the base
// in mtvec. If mtvec is vectored, an interrupt MUST add four times its number to the base.
// NDF-END: RV-TRAPS-001

// Every trap is one call of this (ADR-0001). Bit 63 of the cause marks an interrupt.
func TakeTrap(cause: bits(64), value: bits(64))
begin
    var status = mstatus;
    status.MPP = Privilege;
    status.MPIE = mstatus.MIE;
    status.MIE = '0';
    WriteCSR(CSR_MSTATUS, status);
    WriteCSR(CSR_MEPC, PC);
    WriteCSR(CSR_MCAUSE, cause);
    WriteCSR(CSR_MTVAL, value);

    Privilege = MACHINE;
    PC = mtvec[63:2] :: '00';
    if mtvec[0] == '1' && cause[63] == '1' then PC = PC + LSL(cause, 2); end;
end;

// NDF-BEGIN: RV-INTERRUPTS-001
// ndf: kind=executable level=L3 status=accepted
// An interrupt that is set in both mip and mie MUST be taken before the next instruction,
// unless the hart is in machine mode with MIE clear. External interrupts MUST come first,
// then software interrupts, then the timer's.
// NDF-END: RV-INTERRUPTS-001

readonly func InterruptIsDue() => boolean
begin
    return !IsZero(mip AND mie) && (Privilege == USER || mstatus.MIE == '1');
end;

func TakeInterrupt()
begin
    let due: Interrupts = mip AND mie;
    let cause = if due.MEI == '1' then EXTERNAL_INTERRUPT
                else if due.MSI == '1' then SOFTWARE_INTERRUPT
                else TIMER_INTERRUPT;
    TakeTrap('1' :: cause[62:0], Zeros{64});
end;
