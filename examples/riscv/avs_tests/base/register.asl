// PTO-TEST: {"id":"AVS-RV-REGISTER-001","source":"asl/base/register.asl","requirements":["RV-REGISTER-001"],"kind":"boundary","summary":"Sums wrap, and comparisons heed the sign or not"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = 0x8000_0000_0000_0003[63:0];
    X(2) = 6[63:0];
    Execute_ADD(3, 1, 1);                   assert SInt(X(3)) == 6;
    Execute_SUB(3, 1, 2);                   assert UInt(X(3)) == 0x7FFF_FFFF_FFFF_FFFD;
    Execute_SLT(3, 1, 2);                   assert SInt(X(3)) == 1;
    Execute_SLT(3, 1, 1);                   assert SInt(X(3)) == 0;
    Execute_SLTU(3, 2, 1);                  assert SInt(X(3)) == 1;
    Execute_SLTU(3, 1, 1);                  assert SInt(X(3)) == 0;
    Execute_XOR(3, 1, 2);                   assert UInt(X(3)) == 0x8000_0000_0000_0005;
    Execute_OR(3, 1, 2);                    assert UInt(X(3)) == 0x8000_0000_0000_0007;
    Execute_AND(3, 1, 2);                   assert SInt(X(3)) == 2;
    return 0;
end;
