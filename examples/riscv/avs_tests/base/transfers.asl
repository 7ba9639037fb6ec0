// PTO-TEST: {"id":"AVS-RV-TRANSFERS-001","source":"asl/base/transfers.asl","requirements":["RV-LOADS-001","RV-STORES-001"],"kind":"execution","summary":"Each size is stored, and loaded with and without sign"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    let back = (-8)[11:0];
    X(1) = 0x108[63:0];
    X(2) = 0xF7F6_F5F4_F3F2_F1F0[63:0];
    Execute_SD(1, 2, back);
    assert ReadPhysical(0x100[63:0], 8) == X(2);
    Execute_LB(3, 1, back);                 assert UInt(X(3)) == 0xFFFF_FFFF_FFFF_FFF0;
    Execute_LH(3, 1, back);                 assert UInt(X(3)) == 0xFFFF_FFFF_FFFF_F1F0;
    Execute_LW(3, 1, back);                 assert UInt(X(3)) == 0xFFFF_FFFF_F3F2_F1F0;
    Execute_LD(3, 1, back);                 assert UInt(X(3)) == 0xF7F6_F5F4_F3F2_F1F0;
    Execute_LBU(3, 1, back);                assert UInt(X(3)) == 0xF0;
    Execute_LHU(3, 1, back);                assert UInt(X(3)) == 0xF1F0;
    Execute_LWU(3, 1, back);                assert UInt(X(3)) == 0xF3F2_F1F0;

    X(2) = 0x11[63:0];
    Execute_SW(1, 2, back);
    assert UInt(ReadPhysical(0x100[63:0], 8)) == 0xF7F6_F5F4_0000_0011;
    Execute_SH(1, 2, back + 4);
    assert UInt(ReadPhysical(0x100[63:0], 8)) == 0xF7F6_0011_0000_0011;
    Execute_SB(1, 2, back + 6);
    assert UInt(ReadPhysical(0x100[63:0], 8)) == 0xF711_0011_0000_0011;
    return 0;
end;
