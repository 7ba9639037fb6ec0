// PTO-TEST: {"id":"AVS-RV-ATOMICS-001","source":"asl/extensions/atomics.asl","requirements":["RV-ATOMICS-001"],"kind":"atomicity","summary":"Each AMO gives the old value and stores the new"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    // Each result is what the line before stored.
    X(1) = 0x100[63:0];
    X(2) = 0x1_0000_0006[63:0];
    X(4) = (-4)[63:0];
    Execute_AMOSWAP(4, 3, 1, 4);            assert SInt(X(3)) == 0;
    Execute_AMOADD(4, 3, 1, 4);             assert SInt(X(3)) == -4;
    Execute_AMOXOR(4, 3, 1, 4);             assert SInt(X(3)) == -8;
    Execute_AMOOR(4, 3, 1, 2);              assert SInt(X(3)) == 4;
    Execute_AMOAND(4, 3, 1, 4);             assert SInt(X(3)) == 6;
    Execute_AMOMIN(4, 3, 1, 4);             assert SInt(X(3)) == 4;
    Execute_AMOMINU(4, 3, 1, 2);            assert SInt(X(3)) == -4;
    Execute_AMOMAXU(4, 3, 1, 4);            assert SInt(X(3)) == 6;
    Execute_AMOMAX(4, 3, 1, 2);             assert SInt(X(3)) == -4;
    Execute_AMOADD(8, 3, 1, 2);             assert SInt(X(3)) == 6;
    assert UInt(ReadPhysical(X(1), 8)) == 0x1_0000_000C;
    return 0;
end;
