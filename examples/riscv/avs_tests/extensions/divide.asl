// PTO-TEST: {"id":"AVS-RV-DIVIDE-001","source":"asl/extensions/divide.asl","requirements":["RV-DIVIDE-001"],"kind":"boundary","summary":"Rounding, division by zero, and overflow"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = (-7)[63:0];
    X(2) = 2[63:0];
    Execute_DIV(3, 1, 2);                   assert SInt(X(3)) == -3;
    Execute_REM(3, 1, 2);                   assert SInt(X(3)) == -1;
    Execute_DIVU(3, 1, 2);                  assert UInt(X(3)) == 0x7FFF_FFFF_FFFF_FFFC;
    Execute_REMU(3, 1, 2);                  assert SInt(X(3)) == 1;
    Execute_DIVW(3, 1, 2);                  assert SInt(X(3)) == -3;
    Execute_REMW(3, 1, 2);                  assert SInt(X(3)) == -1;
    Execute_DIVUW(3, 1, 2);                 assert UInt(X(3)) == 0x7FFF_FFFC;
    Execute_REMUW(3, 1, 2);                 assert SInt(X(3)) == 1;

    Execute_DIV(3, 1, ZERO);                assert SInt(X(3)) == -1;
    Execute_DIVUW(3, 1, ZERO);              assert SInt(X(3)) == -1;
    Execute_REM(3, 1, ZERO);                assert SInt(X(3)) == -7;
    Execute_REMUW(3, 1, ZERO);              assert SInt(X(3)) == -7;

    X(1) = 0x8000_0000_0000_0000[63:0];
    X(2) = (-1)[63:0];
    Execute_DIV(3, 1, 2);                   assert UInt(X(3)) == 0x8000_0000_0000_0000;
    Execute_REM(3, 1, 2);                   assert SInt(X(3)) == 0;
    X(1) = 0x8000_0000[63:0];
    Execute_DIV(3, 1, 2);                   assert UInt(X(3)) == 0xFFFF_FFFF_8000_0000;
    Execute_DIVW(3, 1, 2);                  assert UInt(X(3)) == 0xFFFF_FFFF_8000_0000;
    return 0;
end;
