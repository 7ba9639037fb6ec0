// PTO-TEST: {"id":"NUM-AVS-ROUND-HIF8-001","source":"asl/numerics/rounding.asl","requirements":["NUM-ROUND-001","NUM-OVERFLOW-001"],"kind":"execution","summary":"HiF8 rounds more coarsely the further it is from 1","pass_condition":"binades 3, 4, 7 and 8 keep 3, 2, 2 and 1 fraction bits","related_sources":[]}

func CheckRound(value: real, text: string)
begin
    assert NumText(NumRound(NumFromReal(value), NumFormat_HiF8, NumIEEE())) == text;
end;

func main() => integer
begin
    CheckRound(8.6, "9");
    CheckRound(17.9, "16");
    CheckRound(-19.0, "-20");
    CheckRound(150.0, "160");
    CheckRound(300.0, "256");
    CheckRound(0.14, "0.140625");
    CheckRound(0.07, "0.0625");
    CheckRound(0.0095, "0.009765625");
    CheckRound(0.0047, "0.00390625");
    CheckRound(40960.0, "32768");
    CheckRound(-40961.0, "-inf");
    return 0;
end;
