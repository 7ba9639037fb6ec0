// PTO-TEST: {"id":"NUM-AVS-CODES-FP32-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"FP32 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that NumPy gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_FP32);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_FP32) == code;
end;

func main() => integer
begin
    CheckCode(0x00000000, NumFinite(FALSE, 0, 0));
    CheckCode(0x80000000, NumFinite(TRUE, 0, 0));
    CheckCode(0x00000001, NumFinite(FALSE, 1, -149));
    CheckCode(0x007FFFFF, NumFinite(FALSE, 0x7FFFFF, -149));
    CheckCode(0x00800000, NumFinite(FALSE, 1, -126));
    CheckCode(0x3F800001, NumFinite(FALSE, 0x800001, -23));
    CheckCode(0xBFC00000, NumFinite(TRUE, 3, -1));
    CheckCode(0x7F7FFFFF, NumFinite(FALSE, 0xFFFFFF, 104));
    CheckCode(0x7F800000, NumInfinity(FALSE));
    CheckCode(0xFF800000, NumInfinity(TRUE));
    return 0;
end;
