// PTO-TEST: {"id":"NUM-AVS-INTEGER-RANGES-001","source":"asl/numerics/formats.asl","requirements":["NUM-FORMATS-001"],"kind":"boundary","summary":"Each integer format has its range","pass_condition":"signed ones are two's complement","related_sources":[]}

func CheckRange(format: NumFormat, least: integer, greatest: integer)
begin
    let (low, high) = NumIntegerRange(format);
    assert low == least && high == greatest;
end;

func main() => integer
begin
    CheckRange(NumFormat_S4, -(2^3), 2^3 - 1);
    CheckRange(NumFormat_S8, -(2^7), 2^7 - 1);
    CheckRange(NumFormat_S16, -(2^15), 2^15 - 1);
    CheckRange(NumFormat_S32, -(2^31), 2^31 - 1);
    CheckRange(NumFormat_S64, -(2^63), 2^63 - 1);
    CheckRange(NumFormat_U4, 0, 2^4 - 1);
    CheckRange(NumFormat_U8, 0, 2^8 - 1);
    CheckRange(NumFormat_U16, 0, 2^16 - 1);
    CheckRange(NumFormat_U32, 0, 2^32 - 1);
    CheckRange(NumFormat_U64, 0, 2^64 - 1);
    return 0;
end;
