// PTO-TEST: {"id":"NUM-AVS-CODES-E1M2-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"E1M2 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that en_dtypes gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_E1M2);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_E1M2) == code;
end;

func main() => integer
begin
    CheckCode(0x0, NumFinite(FALSE, 0, 0));
    CheckCode(0x1, NumFinite(FALSE, 1, -2));
    CheckCode(0x2, NumFinite(FALSE, 1, -1));
    CheckCode(0x3, NumFinite(FALSE, 3, -2));
    CheckCode(0x4, NumFinite(FALSE, 1, 0));
    CheckCode(0x5, NumFinite(FALSE, 5, -2));
    CheckCode(0x6, NumFinite(FALSE, 3, -1));
    CheckCode(0x7, NumFinite(FALSE, 7, -2));
    CheckCode(0x8, NumFinite(TRUE, 0, 0));
    CheckCode(0x9, NumFinite(TRUE, 1, -2));
    CheckCode(0xA, NumFinite(TRUE, 1, -1));
    CheckCode(0xB, NumFinite(TRUE, 3, -2));
    CheckCode(0xC, NumFinite(TRUE, 1, 0));
    CheckCode(0xD, NumFinite(TRUE, 5, -2));
    CheckCode(0xE, NumFinite(TRUE, 3, -1));
    CheckCode(0xF, NumFinite(TRUE, 7, -2));
    return 0;
end;
