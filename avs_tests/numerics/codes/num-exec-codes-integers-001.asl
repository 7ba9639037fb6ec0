// PTO-TEST: {"id":"NUM-AVS-CODES-INTEGERS-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001"],"kind":"execution","summary":"Integer codes are two's complement or unsigned","pass_condition":"a set top bit is negative only in the S formats","related_sources":[]}

func CheckCode(code: integer, format: NumFormat, whole: integer)
begin
    assert NumToInteger(NumDecode(code, format)) == whole;
    assert NumPack(NumFromInteger(whole), format) == code;
end;

func main() => integer
begin
    CheckCode(0x7, NumFormat_S4, 7);
    CheckCode(0x8, NumFormat_S4, -8);
    CheckCode(0xF, NumFormat_U4, 15);
    CheckCode(0xFE, NumFormat_S8, -2);
    CheckCode(0xFE, NumFormat_U8, 254);
    CheckCode(0x8001, NumFormat_S16, -32767);
    CheckCode(0xFFFF_FFFF, NumFormat_S32, -1);
    CheckCode(2^63, NumFormat_S64, -(2^63));
    CheckCode(2^63, NumFormat_U64, 2^63);
    return 0;
end;
