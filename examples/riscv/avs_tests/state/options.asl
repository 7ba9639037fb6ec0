// PTO-TEST: {"id":"AVS-RV-OPTIONS-001","source":"asl/state/options.asl","requirements":["RV-MISALIGNED-001","RV-ATOMIC-ALIGNMENT-001"],"kind":"execution","summary":"Misaligned accesses, counters and marchid follow the options"}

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

func ExpectIllegal(code: integer)
begin
    let retired = minstret;
    WritePhysical(PC, 4, code[63:0]);
    Step();
    assert minstret == retired && UInt(mcause) == ILLEGAL_INSTRUCTION && UInt(mtval) == code;
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    Run(0xF12020F3);                                        // csrr x1, marchid
    assert UInt(X(1)) == ArchitectureID;

    if HasZicntr then
        Run(0xC02020F3);                                    // rdinstret x1
        assert UInt(X(1)) == 1;
    else
        ExpectIllegal(0xC02020F3);                          // rdinstret x1
    end;

    X(1) = 0x12345678[63:0];
    X(2) = 0x106[63:0];
    if HasZicclsm then
        Run(0x00112023);                                    // sw x1, 0(x2)
        Run(0x00012183);                                    // lw x3, 0(x2)
        assert X(3) == X(1);
    else
        ExpectTrap(0x00112023, MISALIGNED_STORE, 0x106);    // sw x1, 0(x2)
        ExpectTrap(0x00012183, MISALIGNED_LOAD, 0x106);     // lw x3, 0(x2)
    end;

    let as_load = if HasZicclsm then LOAD_ACCESS_FAULT else MISALIGNED_LOAD;
    let as_store = if HasZicclsm then STORE_ACCESS_FAULT else MISALIGNED_STORE;
    ExpectTrap(0x100121AF, as_load, 0x106);                 // lr.w x3, (x2)
    ExpectTrap(0x181121AF, as_store, 0x106);                // sc.w x3, x1, (x2)
    ExpectTrap(0x401121AF, as_store, 0x106);                // amoor.w x3, x1, (x2)
    return 0;
end;
