// PTO-TEST: {"id":"AVS-RV-WORDS-001","source":"asl/base/words.asl","requirements":["RV-WORDS-001"],"kind":"boundary","summary":"Words ignore the upper half, and are sign-extended"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = 0x1234_5678_8000_0003[63:0];
    X(2) = (32 + 20)[63:0];
    Execute_ADDIW(3, 1, 0xFFC[11:0]);       assert UInt(X(3)) == 0x7FFF_FFFF;
    Execute_ADDW(3, 1, 2);                  assert UInt(X(3)) == 0xFFFF_FFFF_8000_0037;
    Execute_SUBW(3, 1, 2);                  assert UInt(X(3)) == 0x7FFF_FFCF;
    Execute_SLLW(3, 1, 2);                  assert UInt(X(3)) == 0x30_0000;
    Execute_SRLW(3, 1, 2);                  assert UInt(X(3)) == 0x800;
    Execute_SRAW(3, 1, 2);                  assert SInt(X(3)) == -2048;
    Execute_SLLIW(3, 1, '11111');           assert UInt(X(3)) == 0xFFFF_FFFF_8000_0000;
    Execute_SRLIW(3, 1, '11111');           assert SInt(X(3)) == 1;
    Execute_SRAIW(3, 1, '11111');           assert SInt(X(3)) == -1;
    return 0;
end;
