// PTO-TEST: {"id":"NUM-AVS-CODES-HF32-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"HF32 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that NumPy gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_HF32);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_HF32) == code;
end;

func main() => integer
begin
    CheckCode(0x00000000, NumFinite(FALSE, 0, 0));
    CheckCode(0x80000000, NumFinite(TRUE, 0, 0));
    CheckCode(0x00001000, NumFinite(FALSE, 1, -137));
    CheckCode(0x007FF000, NumFinite(FALSE, 2047, -137));
    CheckCode(0x00800000, NumFinite(FALSE, 1, -126));
    CheckCode(0x3F801000, NumFinite(FALSE, 2049, -11));
    CheckCode(0xBFC00000, NumFinite(TRUE, 3, -1));
    CheckCode(0x7F7FF000, NumFinite(FALSE, 4095, 116));
    CheckCode(0x7F800000, NumInfinity(FALSE));
    CheckCode(0xFF800000, NumInfinity(TRUE));
    return 0;
end;
