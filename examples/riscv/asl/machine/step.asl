// PTO-UNIT: {"id":"RV-STEP","surface":"machine","depends_on":["RV-CSRS","RV-DECODE","RV-DECODE-COMPRESSED","RV-MEMORY-ACCESS","RV-PMP","RV-REGISTERS","RV-RESERVATIONS","RV-TRAPS"]}
//
// Reset, and the cycle of fetch, decode and execute. Start reading here.

// NDF-BEGIN: RV-RESET-001
// ndf: kind=executable level=L3 status=accepted
// Reset MUST start the hart at the entry address in machine mode, with every extension
// enabled, interrupts disabled and no reservation. PMP entry 0 MUST allow every access, and
// all other state MUST be zero (ADR-0003). Memory MUST keep its contents.
// NDF-END: RV-RESET-001

func Reset(entry: bits(64))
begin
    PC = entry;
    Privilege = MACHINE;
    for index = 0 to 31 do Registers[[index]] = Zeros{64}; end;
    ReservationIsValid = FALSE;

    misa.[MXL, I, M, A, C, U] = '10 11111';
    mstatus = Zeros{64};
    mstatus.UXL = '10';
    mie = Zeros{64};
    mip = Zeros{64};
    mtvec = Zeros{64};
    mscratch = Zeros{64};
    mepc = Zeros{64};
    mcause = Zeros{64};
    mtval = Zeros{64};
    menvcfg = Zeros{64};
    mcycle = Zeros{64};
    minstret = Zeros{64};
    mcounteren = Zeros{64};
    mcountinhibit = Zeros{64};
    ResetPMP();
end;

// NDF-BEGIN: RV-STEP-001
// ndf: kind=executable level=L3 status=accepted
// A step MUST either take one trap or retire one instruction. An instruction that raises an
// exception MUST have no other effect. One that retires MUST add one to mcycle and to
// minstret, unless mcountinhibit stopped that counter when the instruction began.
// NDF-END: RV-STEP-001

func Step()
begin
    Instruction = Zeros{32};
    if InterruptIsDue() then
        TakeInterrupt();
        return;
    end;

    try
        Counting = NOT mcountinhibit;
        FetchAndExecute();
        PC = NextPC;
        if Counting.CY == '1' then mcycle = mcycle + 1; end;
        if Counting.IR == '1' then minstret = minstret + 1; end;
    catch
        when raised: Exception => TakeTrap(raised.cause[63:0], raised.value);
    end;
end;

// NDF-BEGIN: RV-FETCH-001
// ndf: kind=executable level=L3 status=accepted
// An instruction MUST be 32 bits long if its lowest two bits are set, and otherwise 16.
// It MUST be fetched a 16-bit parcel at a time, the least significant first.
// NDF-END: RV-FETCH-001

func FetchAndExecute()
begin
    let parcel = FetchParcel(PC);
    if parcel[1:0] == '11' then
        Instruction = FetchParcel(PC + 2) :: parcel;
        NextPC = PC + 4;
        Decode(Instruction);
    else
        Instruction = ZeroExtend{32}(parcel);
        NextPC = PC + 2;
        DecodeCompressed(parcel);
    end;
end;
