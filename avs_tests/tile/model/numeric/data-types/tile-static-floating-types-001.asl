// PTO-TEST: {"id":"PTO-AVS-TILE-FLOATING-TYPES-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-DATA-TYPES-001"],"kind":"static-invariant","summary":"Each floating type has its format","pass_condition":"each names its own, and HiF4X2 that of E1M2X2","related_sources":[]}

func main() => integer
begin
    assert TileFormat(TileDataType_FP64) == NumFormat_FP64;
    assert TileFormat(TileDataType_FP32) == NumFormat_FP32;
    assert TileFormat(TileDataType_TF32) == NumFormat_TF32;
    assert TileFormat(TileDataType_HF32) == NumFormat_HF32;
    assert TileFormat(TileDataType_FP16) == NumFormat_FP16;
    assert TileFormat(TileDataType_BF16) == NumFormat_BF16;
    assert TileFormat(TileDataType_HiF8) == NumFormat_HiF8;
    assert TileFormat(TileDataType_E4M3) == NumFormat_E4M3;
    assert TileFormat(TileDataType_E5M2) == NumFormat_E5M2;
    assert TileFormat(TileDataType_E8M0) == NumFormat_E8M0;
    assert TileFormat(TileDataType_E3M2) == NumFormat_E3M2;
    assert TileFormat(TileDataType_E2M3) == NumFormat_E2M3;
    assert TileFormat(TileDataType_E2M1X2) == NumFormat_E2M1;
    assert TileFormat(TileDataType_E1M2X2) == NumFormat_E1M2;
    assert TileFormat(TileDataType_HiF4X2) == NumFormat_E1M2;
    assert !TileIsInteger(TileDataType_E8M0) && TileIsInteger(TileDataType_U4X2);
    assert !TileIsSignedInteger(TileDataType_FP32);
    return 0;
end;
