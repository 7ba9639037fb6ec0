// PTO-TEST: {"id":"NUM-AVS-FIRST-NAN-WINS-001","source":"asl/numerics/exact.asl","requirements":["NUM-NAN-OPERANDS-001"],"kind":"ordering","summary":"The first NaN with a payload survives","pass_condition":"it keeps its sign, even when subtracted","related_sources":[]}

func main() => integer
begin
    let (first, second) = (NumDecode(0xFE11, NumFormat_FP16), NumDecode(0x7E22, NumFormat_FP16));
    let (one, mode) = (NumFromInteger(1), NumRounding_TiesToEven);
    assert NumPack(NumSum(first, second, mode), NumFormat_FP16) == 0xFE11;
    assert NumPack(NumProduct(second, first), NumFormat_FP16) == 0x7E22;
    assert NumPack(NumProduct(one, first), NumFormat_FP16) == 0xFE11;
    assert NumPack(NumProduct(NumNaN(), one), NumFormat_FP16) == 0x7E00;
    assert NumPack(NumDifference(one, second, mode), NumFormat_FP16) == 0x7E22;
    assert NumPack(NumSum(NumNaN(), second, mode), NumFormat_FP16) == 0x7E22;

    let least_payload = NumDecode(0x7C01, NumFormat_FP16);
    assert NumPack(NumSum(least_payload, second, mode), NumFormat_FP16) == 0x7E01;
    return 0;
end;
