// PTO-TEST: {"id":"NUM-AVS-CODES-FP64-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001","NUM-FORMATS-001"],"kind":"execution","summary":"FP64 codes and values correspond","pass_condition":"zeros, subnormals, normals and the extremes have the values that NumPy gives them","related_sources":[]}

func CheckCode(code: integer, expected: NumValue)
begin
    let value = NumDecode(code, NumFormat_FP64);
    assert NumCompare(value, expected) == NumOrder_Equal;
    assert value.negative == expected.negative && value.flags == NumNoFlags;
    assert NumPack(expected, NumFormat_FP64) == code;
end;

func main() => integer
begin
    CheckCode(0x0000000000000000, NumFinite(FALSE, 0, 0));
    CheckCode(0x8000000000000000, NumFinite(TRUE, 0, 0));
    CheckCode(0x0000000000000001, NumFinite(FALSE, 1, -1074));
    CheckCode(0x000FFFFFFFFFFFFF, NumFinite(FALSE, 0xFFFFFFFFFFFFF, -1074));
    CheckCode(0x0010000000000000, NumFinite(FALSE, 1, -1022));
    CheckCode(0x3FF0000000000001, NumFinite(FALSE, 0x10000000000001, -52));
    CheckCode(0xBFF8000000000000, NumFinite(TRUE, 3, -1));
    CheckCode(0x7FEFFFFFFFFFFFFF, NumFinite(FALSE, 0x1FFFFFFFFFFFFF, 971));
    CheckCode(0x7FF0000000000000, NumInfinity(FALSE));
    CheckCode(0xFFF0000000000000, NumInfinity(TRUE));
    return 0;
end;
