// PTO-TEST: {"id":"AVS-RV-C-REGISTER-001","source":"asl/compressed/register.asl","requirements":["RV-C-REGISTER-001"],"kind":"execution","summary":"The destination is also the first source"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(8) = 0x1_0000_0006[63:0];
    X(9) = 3[63:0];
    Run(0x84A2);                                            // c.mv x9, x8
    Run(0x94A2);                                            // c.add x9, x8
    assert UInt(X(9)) == 0x2_0000_000C;
    Run(0x8CA1);                                            // c.xor x9, x8
    assert UInt(X(9)) == 0x3_0000_000A;
    Run(0x8CC1);                                            // c.or x9, x8
    Run(0x8C81);                                            // c.sub x9, x8
    assert UInt(X(9)) == 0x2_0000_0008;
    Run(0x9CA1);                                            // c.addw x9, x8
    assert UInt(X(9)) == 14;
    Run(0x8CE1);                                            // c.and x9, x8
    assert UInt(X(9)) == 6;
    Run(0x9C81);                                            // c.subw x9, x8
    assert IsZero(X(9));
    return 0;
end;
