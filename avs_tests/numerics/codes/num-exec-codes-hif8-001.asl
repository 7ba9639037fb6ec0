// PTO-TEST: {"id":"NUM-AVS-CODES-HIF8-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-HIF8-001"],"kind":"execution","summary":"HiF8 codes of every prefix have their values","pass_condition":"they equal those of en_dtypes","related_sources":[]}

func CheckCode(code: integer, text: string)
begin
    assert NumText(NumDecode(code, NumFormat_HiF8)) == text;
end;

func main() => integer
begin
    CheckCode(0x00, "0");
    CheckCode(0x80, "nan");
    CheckCode(0x01, "0.0000002384185791015625");
    CheckCode(0x87, "-0.0000152587890625");
    CheckCode(0x08, "1");
    CheckCode(0x8D, "-1.625");
    CheckCode(0x13, "2.75");
    CheckCode(0x9E, "-0.875");
    CheckCode(0x21, "4.5");
    CheckCode(0x2F, "15");
    CheckCode(0xB4, "-0.375");
    CheckCode(0x3A, "0.15625");
    CheckCode(0x41, "20");
    CheckCode(0x4E, "192");
    CheckCode(0xD3, "-0.109375");
    CheckCode(0x5D, "0.009765625");
    CheckCode(0x60, "256");
    CheckCode(0x6B, "12288");
    CheckCode(0x6E, "32768");
    CheckCode(0x71, "0.005859375");
    CheckCode(0xFF, "-0.0000457763671875");
    CheckCode(0x6F, "inf");
    CheckCode(0xEF, "-inf");
    return 0;
end;
