// PTO-TEST: {"id":"AVS-XE-E5M2-SPECIALS-001","source":"asl/xe/reorders.asl","requirements":["XE-CONVERSIONS-001"],"kind":"boundary","summary":"An implementation can make E5M2's specials finite","pass_condition":"the hook sees just the infinities and NaNs","related_sources":[]}

implementation func XeE5M2SpecialHook(code: integer) => integer
begin
    return 0x4780;
end;

func main() => integer
begin
    for code = 0 to 255 do
        let is_special = code IN {0x7C..0x7F, 0xFC..0xFF};
        Expect((XeConvert(code, NumFormat_E5M2, NumFormat_BF16) == 0x4780) == is_special);
    end;
    Expect(XeConvert(0x7C, NumFormat_U8, NumFormat_BF16) == 0x42F8);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
