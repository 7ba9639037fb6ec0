// PTO-TEST: {"id":"AVS-RV-PMP-001","source":"asl/memory/protection.asl","requirements":["RV-PMP-CHECK-001","RV-PMP-WRITE-001"],"kind":"boundary","summary":"Regions of each kind, their priority, and locks"}

readonly func Allows(address: integer, size: Size, access: Access, mode: bits(2)) => boolean
begin
    return PMPAllows(address[63:0], size, access, mode);
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    assert Allows(2^56 - 8, 8, Access_Write, USER);

    // Entry 0 is the word at 0x10C, to read. Entry 1 is 0x100 to 0x11F, to read and write.
    // Entry 9 is 0x200 to 0x2FF, to execute.
    UpdateCSR(CSR_PMPADDR0, 0x43[63:0]);
    UpdateCSR(CSR_PMPADDR0 + 1, 0x43[63:0]);
    UpdateCSR(CSR_PMPADDR0 + 8, 0x80[63:0]);
    UpdateCSR(CSR_PMPADDR0 + 9, 0xC0[63:0]);
    UpdateCSR(CSR_PMPCFG0, 0x1B11[63:0]);
    UpdateCSR(CSR_PMPCFG2, 0x0C00[63:0]);

    assert Allows(0x10C, 4, Access_Read, USER) && !Allows(0x10C, 4, Access_Write, USER);
    assert Allows(0x100, 8, Access_Write, USER) && Allows(0x118, 8, Access_Write, USER);
    assert Allows(0x110, 1, Access_Write, USER) && !Allows(0x110, 2, Access_Execute, USER);
    assert !Allows(0xFF, 1, Access_Read, USER) && !Allows(0x120, 1, Access_Read, USER);
    assert Allows(0x200, 2, Access_Execute, USER) && Allows(0x2FE, 2, Access_Execute, USER);
    assert !Allows(0x1FE, 2, Access_Execute, USER) && !Allows(0x300, 2, Access_Execute, USER);

    // A partial match fails even in machine mode.
    assert !Allows(0x108, 8, Access_Read, MACHINE) && !Allows(0x10F, 2, Access_Read, MACHINE);
    assert Allows(0x200, 8, Access_Write, MACHINE) && Allows(0x300, 8, Access_Write, MACHINE);
    assert Allows(-8, 8, Access_Read, MACHINE) && !Allows(-4, 8, Access_Read, MACHINE);

    UpdateCSR(CSR_PMPCFG2, 0x8C00[63:0]);
    assert !Allows(0x200, 1, Access_Write, MACHINE) && Allows(0x200, 2, Access_Execute, MACHINE);
    for entry = 7 to 10 do UpdateCSR(CSR_PMPADDR0 + entry, 1[63:0]); end;
    assert UInt(pmpaddr[[8]]) == 0x80 && UInt(pmpaddr[[9]]) == 0xC0;
    assert UInt(pmpaddr[[7]]) == 1 && UInt(pmpaddr[[10]]) == 1;
    UpdateCSR(CSR_PMPCFG2, 0x0303_0302[63:0]);
    assert UInt(pmpcfg2) == 0x0303_8C00;
    return 0;
end;
