// PTO-TEST: {"id":"AVS-TOY-RESET-001","source":"asl/state.asl","requirements":["TOY-RESET-001"],"kind":"execution","summary":"Reset clears the registers","pass_condition":"the program counter and r15 are zero"}

func main() => integer
begin
    PC = Ones{16};
    SetRegister(15, Ones{16});
    Reset();
    assert IsZero(PC) && IsZero(Registers[[15]]);
    return 0;
end;
