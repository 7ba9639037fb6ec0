// PTO-TEST: {"id":"AVS-RV-MULTIPLY-001","source":"asl/extensions/multiply.asl","requirements":["RV-MULTIPLY-001"],"kind":"boundary","summary":"Both halves of products, with and without sign"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = (-2)[63:0];
    X(2) = 0x8000_0000_4000_0001[63:0];
    Execute_MUL(3, 1, 2);                   assert UInt(X(3)) == 0xFFFF_FFFF_7FFF_FFFE;
    Execute_MULH(3, 1, 2);                  assert SInt(X(3)) == 0;
    Execute_MULHSU(3, 1, 2);                assert SInt(X(3)) == -2;
    Execute_MULHU(3, 1, 2);                 assert UInt(X(3)) == 0x8000_0000_3FFF_FFFF;
    Execute_MULW(3, 1, 2);                  assert UInt(X(3)) == 0x7FFF_FFFE;
    Execute_MULW(3, 2, 2);                  assert UInt(X(3)) == 0xFFFF_FFFF_8000_0001;
    return 0;
end;
