// PTO-TEST: {"id":"AVS-RV-FENCES-001","source":"asl/base/fences.asl","requirements":["RV-FENCES-001"],"kind":"ordering","summary":"A stored instruction is fetched, and fences only retire"}

func Run(code: integer)
begin
    WritePhysical(PC, 4, code[63:0]);
    Step();
end;

func main() => integer
begin
    Reset(0x1000[63:0]);
    X(1) = PC;
    X(2) = 0x00500193[63:0];                            // li x3, 5
    Run(0x0020A623);                                        // sw x2, 12(x1)
    Run(0x8330000F);                                        // fence.tso
    Run(0x0000100F);                                        // fence.i
    Step();
    assert UInt(X(3)) == 5 && UInt(minstret) == 4;
    return 0;
end;
