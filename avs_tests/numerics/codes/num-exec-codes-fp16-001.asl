// PTO-TEST: {"id":"NUM-AVS-CODES-FP16-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"FP16 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that NumPy gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_FP16);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_FP16) == code;
end;

func main() => integer
begin
    CheckCode(0x0000, NumFinite(FALSE, 0, 0));
    CheckCode(0x8000, NumFinite(TRUE, 0, 0));
    CheckCode(0x0001, NumFinite(FALSE, 1, -24));
    CheckCode(0x03FF, NumFinite(FALSE, 1023, -24));
    CheckCode(0x0400, NumFinite(FALSE, 1, -14));
    CheckCode(0x3C01, NumFinite(FALSE, 1025, -10));
    CheckCode(0xBE00, NumFinite(TRUE, 3, -1));
    CheckCode(0x7BFF, NumFinite(FALSE, 2047, 5));
    CheckCode(0x7C00, NumInfinity(FALSE));
    CheckCode(0xFC00, NumInfinity(TRUE));
    return 0;
end;
