// PTO-TEST: {"id":"NUM-AVS-CODES-BF16-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"BF16 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that ml_dtypes gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_BF16);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_BF16) == code;
end;

func main() => integer
begin
    CheckCode(0x0000, NumFinite(FALSE, 0, 0));
    CheckCode(0x8000, NumFinite(TRUE, 0, 0));
    CheckCode(0x0001, NumFinite(FALSE, 1, -133));
    CheckCode(0x007F, NumFinite(FALSE, 127, -133));
    CheckCode(0x0080, NumFinite(FALSE, 1, -126));
    CheckCode(0x3F81, NumFinite(FALSE, 129, -7));
    CheckCode(0xBFC0, NumFinite(TRUE, 3, -1));
    CheckCode(0x7F7F, NumFinite(FALSE, 255, 120));
    CheckCode(0x7F80, NumInfinity(FALSE));
    CheckCode(0xFF80, NumInfinity(TRUE));
    return 0;
end;
