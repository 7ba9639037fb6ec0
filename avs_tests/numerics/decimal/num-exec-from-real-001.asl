// PTO-TEST: {"id":"NUM-AVS-FROM-REAL-001","source":"asl/numerics/decimal.asl","requirements":["NUM-FROM-REAL-001"],"kind":"execution","summary":"A real rounds as its exact value does","pass_condition":"0.1 is inexact in FP32, and a real just above a tie rounds up","related_sources":[]}

func Check(result: NumResult, code: integer, flags: NumFlags)
begin
    assert result.code == code;
    assert result.flags == flags;
end;

func main() => integer
begin
    Check(NumEncode(NumFromReal(0.1), NumFormat_FP32, NumIEEE()), 0x3DCC_CCCD, NumInexact);
    Check(NumEncode(NumFromReal(-1536.0), NumFormat_FP16, NumIEEE()), 0xE600, NumNoFlags);
    Check(NumEncode(NumFromReal(0.0), NumFormat_FP16, NumIEEE()), 0x0000, NumNoFlags);
    Check(NumEncode(NumFromReal(0.5 + 2.0 ^ -400), NumFormat_S8, NumIEEE()), 1, NumInexact);
    return 0;
end;
