// PTO-TEST: {"id":"AVS-RV-IMMEDIATE-001","source":"asl/base/immediate.asl","requirements":["RV-IMMEDIATE-001","RV-UPPER-IMMEDIATE-001"],"kind":"boundary","summary":"Immediates are sign-extended"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = 6[63:0];
    Execute_ADDI(3, 1, 0x800[11:0]);        assert SInt(X(3)) == -2042;
    Execute_SLTI(3, 1, 0xFFF[11:0]);        assert SInt(X(3)) == 0;
    Execute_SLTI(3, 1, 0x006[11:0]);        assert SInt(X(3)) == 0;
    Execute_SLTI(3, 1, 0x007[11:0]);        assert SInt(X(3)) == 1;
    Execute_SLTIU(3, 1, 0x006[11:0]);       assert SInt(X(3)) == 0;
    Execute_XORI(3, 1, 0xFFC[11:0]);        assert SInt(X(3)) == -6;
    Execute_ORI(3, 1, 0xFFC[11:0]);         assert SInt(X(3)) == -2;
    Execute_LUI(3, 0x80001[19:0]);          assert UInt(X(3)) == 0xFFFF_FFFF_8000_1000;
    Execute_AUIPC(3, 0xFFFFE[19:0]);        assert SInt(X(3)) == -4096;

    X(1) = 0x1_0000_0006[63:0];
    Execute_SLTIU(3, 1, 0xFFF[11:0]);       assert SInt(X(3)) == 1;
    Execute_ANDI(3, 1, 0xFFC[11:0]);        assert UInt(X(3)) == 0x1_0000_0004;
    return 0;
end;
