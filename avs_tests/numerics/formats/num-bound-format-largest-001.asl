// PTO-TEST: {"id":"NUM-AVS-FORMAT-LARGEST-001","source":"asl/numerics/formats.asl","requirements":["NUM-FORMATS-001"],"kind":"boundary","summary":"Each format has its largest finite value","pass_condition":"they equal those of NumPy, ml_dtypes and en_dtypes","related_sources":[]}

func CheckLargest(format: NumFormat, expected: NumValue)
begin
    assert NumCompare(NumLargest(format), expected) == NumOrder_Equal;
end;

func main() => integer
begin
    CheckLargest(NumFormat_FP64, NumFinite(FALSE, 0x1FFFFFFFFFFFFF, 971));
    CheckLargest(NumFormat_FP32, NumFinite(FALSE, 0xFFFFFF, 104));
    CheckLargest(NumFormat_TF32, NumFinite(FALSE, 2047, 117));
    CheckLargest(NumFormat_HF32, NumFinite(FALSE, 4095, 116));
    CheckLargest(NumFormat_FP16, NumFinite(FALSE, 2047, 5));
    CheckLargest(NumFormat_BF16, NumFinite(FALSE, 255, 120));
    CheckLargest(NumFormat_E5M2, NumFinite(FALSE, 7, 13));
    CheckLargest(NumFormat_E4M3, NumFinite(FALSE, 7, 6));
    CheckLargest(NumFormat_E3M2, NumFinite(FALSE, 7, 2));
    CheckLargest(NumFormat_E2M3, NumFinite(FALSE, 15, -1));
    CheckLargest(NumFormat_E2M1, NumFinite(FALSE, 3, 1));
    CheckLargest(NumFormat_E1M2, NumFinite(FALSE, 7, -2));
    CheckLargest(NumFormat_HiF8, NumFinite(FALSE, 1, 15));
    CheckLargest(NumFormat_E8M0, NumFinite(FALSE, 1, 127));
    CheckLargest(NumFormat_S8, NumFromInteger(127));
    CheckLargest(NumFormat_U16, NumFromInteger(65535));
    return 0;
end;
