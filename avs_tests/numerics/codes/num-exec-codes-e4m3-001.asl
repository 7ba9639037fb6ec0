// PTO-TEST: {"id":"NUM-AVS-CODES-E4M3-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"E4M3 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that ml_dtypes gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_E4M3);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_E4M3) == code;
end;

func main() => integer
begin
    CheckCode(0x00, NumFinite(FALSE, 0, 0));
    CheckCode(0x80, NumFinite(TRUE, 0, 0));
    CheckCode(0x01, NumFinite(FALSE, 1, -9));
    CheckCode(0x07, NumFinite(FALSE, 7, -9));
    CheckCode(0x08, NumFinite(FALSE, 1, -6));
    CheckCode(0x39, NumFinite(FALSE, 9, -3));
    CheckCode(0xBC, NumFinite(TRUE, 3, -1));
    CheckCode(0x7E, NumFinite(FALSE, 7, 6));
    return 0;
end;
