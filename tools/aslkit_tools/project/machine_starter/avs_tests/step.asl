// PTO-TEST: {"id":"AVS-TOY-STEP-001","source":"asl/step.asl","requirements":["TOY-STEP-001"],"kind":"execution","summary":"A branch goes back to a load of a constant","pass_condition":"r1 is -2, and the program counter is 0 again"}

func main() => integer
begin
    Reset();
    Store(0[15:0], 0xFE[7:0]);      // LI ra=r1 imm=-2
    Store(1[15:0], 0x11[7:0]);
    Store(2[15:0], 0x0F[7:0]);      // BNE ra=r1 rb=r0 offset=.-2
    Store(3[15:0], 0x51[7:0]);
    Step();
    Step();
    assert SInt(Registers[[1]]) == -2 && IsZero(PC);
    return 0;
end;
