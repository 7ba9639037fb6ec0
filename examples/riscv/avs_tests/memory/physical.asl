// PTO-TEST: {"id":"AVS-RV-PHYSICAL-MEMORY-001","source":"asl/memory/physical.asl","requirements":["RV-PHYSICAL-MEMORY-001"],"kind":"boundary","summary":"Accesses cross doublewords and banks, anywhere in the address space"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    WritePhysical(0xFFFF_FFFD[63:0], 8, 0x8877_6655_4433_2211[63:0]);
    assert UInt(ReadPhysical(0xFFFF_FFFC[63:0], 4)) == 0x3322_1100;
    assert UInt(ReadPhysical(0xFFFF_FFFF[63:0], 2)) == 0x4433;
    assert UInt(ReadPhysical(0x1_0000_0000[63:0], 8)) == 0x88_7766_5544;

    WritePhysical(0xFFFF_FFFF[63:0], 2, Ones{64});
    assert UInt(ReadPhysical(0xFFFF_FFFD[63:0], 8)) == 0x8877_6655_FFFF_2211;

    WritePhysical((-1)[63:0], 1, 0xAB[63:0]);
    assert UInt(ReadPhysical((-8)[63:0], 8)) == 0xAB00_0000_0000_0000;
    assert IsZero(ReadPhysical(0x7FFF_FFFF_FFFF_FFFF[63:0], 1)) && IsZero(ReadPhysical(0[63:0], 8));
    return 0;
end;
