// PTO-TEST: {"id":"AVS-RV-MEMORY-ACCESS-001","source":"asl/memory/access.asl","requirements":["RV-MEMORY-ACCESS-001"],"kind":"fault","summary":"A refused access faults and changes nothing"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func ExpectTrap(code: integer, cause: Cause, value: integer)
begin
    let retired = minstret;
    WritePhysical(PC, 4, code[63:0]);
    Step();
    assert minstret == retired && UInt(mcause) == cause && UInt(mtval) == value;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    // User mode may only execute, and only below 0x2000.
    pmpaddr[[0]] = (0x2000 DIV 4)[53:0];
    pmpcfg0 = ZeroExtend{64}(PMP_TOR :: '100');
    X(1) = 7[63:0];
    Privilege = USER;
    ExpectTrap(0x10003083, LOAD_ACCESS_FAULT, 0x100);       // ld x1, 256(x0)
    Privilege = USER;
    ExpectTrap(0x10103023, STORE_ACCESS_FAULT, 0x100);      // sd x1, 256(x0)
    Privilege = USER;
    ExpectTrap(0x081030AF, STORE_ACCESS_FAULT, 0);          // amoswap.d x1, x1, (x0)
    assert UInt(X(1)) == 7 && IsZero(ReadPhysical(0x100[63:0], 8));

    // Only the second parcel is out of reach.
    Privilege = USER;
    PC = 0x1FFE[63:0];
    ExpectTrap(0x00000013, FETCH_ACCESS_FAULT, 0x2000);     // nop
    assert UInt(mepc) == 0x1FFE;

    mstatus.MPRV = '1';
    ExpectTrap(0x10103023, STORE_ACCESS_FAULT, 0x100);      // sd x1, 256(x0)
    Run(0x10103023);                                        // sd x1, 256(x0)
    assert mstatus.MPP == MACHINE && UInt(ReadPhysical(0x100[63:0], 8)) == 7;
    return 0;
end;
