// PTO-TEST: {"id":"AVS-RV-SHIFTS-001","source":"asl/base/shifts.asl","requirements":["RV-SHIFTS-001"],"kind":"boundary","summary":"Shifts take six bits of their amount"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = 0x8000_0000_0000_0003[63:0];
    X(2) = (64 + 36)[63:0];
    Execute_SLL(3, 1, 2);                   assert UInt(X(3)) == 0x30_0000_0000;
    Execute_SRL(3, 1, 2);                   assert UInt(X(3)) == 0x800_0000;
    Execute_SRA(3, 1, 2);                   assert UInt(X(3)) == 0xFFFF_FFFF_F800_0000;
    Execute_SLLI(3, 1, '111111');           assert UInt(X(3)) == 0x8000_0000_0000_0000;
    Execute_SRLI(3, 1, '111111');           assert SInt(X(3)) == 1;
    Execute_SRAI(3, 1, '111111');           assert SInt(X(3)) == -1;
    return 0;
end;
