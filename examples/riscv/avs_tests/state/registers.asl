// PTO-TEST: {"id":"AVS-RV-REGISTERS-001","source":"asl/state/registers.asl","requirements":["RV-REGISTERS-001"],"kind":"state-transition","summary":"x0 stays zero, and the other registers are distinct"}

func main() => integer
begin
    Reset(0x1000[63:0]);
    for index = 0 to 31 do X(index) = (-1 - index)[63:0]; end;
    assert IsZero(X(ZERO));
    for index = 1 to 31 do assert SInt(X(index)) == -1 - index; end;
    assert Expanded('000') == 8 && Expanded('111') == 15;
    return 0;
end;
