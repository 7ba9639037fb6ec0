// PTO-TEST: {"id":"AVS-RV-RESERVATIONS-001","source":"asl/extensions/reservations.asl","requirements":["RV-RESERVATIONS-001"],"kind":"atomicity","summary":"SC succeeds once, and only at the reserved address"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = 0x100[63:0];
    X(2) = 0x1_8000_0000[63:0];
    X(4) = 0x108[63:0];
    Execute_SC(8, 3, 1, 2);                 assert SInt(X(3)) == 1;
    Execute_LR(8, 3, 1);                    assert SInt(X(3)) == 0;
    Execute_SC(8, 3, 4, 2);                 assert SInt(X(3)) == 1;
    Execute_SC(8, 3, 1, 2);                 assert SInt(X(3)) == 1;
    assert IsZero(ReadPhysical(X(1), 8)) && IsZero(ReadPhysical(X(4), 8));

    Execute_LR(4, 3, 1);                    assert SInt(X(3)) == 0;
    Execute_SC(4, 3, 1, 2);                 assert SInt(X(3)) == 0;
    Execute_SC(4, 3, 1, ZERO);              assert SInt(X(3)) == 1;
    Execute_LR(4, 3, 1);                    assert UInt(X(3)) == 0xFFFF_FFFF_8000_0000;
    Execute_LR(8, 3, 1);                    assert UInt(X(3)) == 0x8000_0000;
    return 0;
end;
