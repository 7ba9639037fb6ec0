// PTO-TEST: {"id":"NUM-AVS-CODES-E3M2-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"E3M2 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that ml_dtypes gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_E3M2);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_E3M2) == code;
end;

func main() => integer
begin
    CheckCode(0x00, NumFinite(FALSE, 0, 0));
    CheckCode(0x20, NumFinite(TRUE, 0, 0));
    CheckCode(0x01, NumFinite(FALSE, 1, -4));
    CheckCode(0x03, NumFinite(FALSE, 3, -4));
    CheckCode(0x04, NumFinite(FALSE, 1, -2));
    CheckCode(0x0D, NumFinite(FALSE, 5, -2));
    CheckCode(0x2E, NumFinite(TRUE, 3, -1));
    CheckCode(0x1F, NumFinite(FALSE, 7, 2));
    return 0;
end;
