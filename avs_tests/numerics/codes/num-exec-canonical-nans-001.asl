// PTO-TEST: {"id":"NUM-AVS-CANONICAL-NANS-001","source":"asl/numerics/codes.asl","requirements":["NUM-PACK-001"],"kind":"execution","summary":"Each format has one canonical NaN","pass_condition":"they are the codes that PTO publishes","related_sources":[]}

func main() => integer
begin
    assert NumPack(NumNaN(), NumFormat_FP64) == 0x7FF8_0000_0000_0000;
    assert NumPack(NumNaN(), NumFormat_FP32) == 0x7FC0_0000;
    assert NumPack(NumNaN(), NumFormat_TF32) == 0x7FC0_0000;
    assert NumPack(NumNaN(), NumFormat_HF32) == 0x7FC0_0000;
    assert NumPack(NumNaN(), NumFormat_FP16) == 0x7E00;
    assert NumPack(NumNaN(), NumFormat_BF16) == 0x7FC0;
    assert NumPack(NumNaN(), NumFormat_E5M2) == 0x7E;
    assert NumPack(NumNaN(), NumFormat_E4M3) == 0x7F;
    assert NumPack(NumNaN(), NumFormat_HiF8) == 0x80;
    assert NumPack(NumNaN(), NumFormat_E8M0) == 0xFF;
    return 0;
end;
