// PTO-TEST: {"id":"PTO-AVS-TILE-TYPES-OF-PRODUCTS-001","source":"asl/tile/model/legality/targets.asl","requirements":["PTO-TILE-OPERATION-TYPES-001"],"kind":"static-invariant","summary":"Products without MX take eighteen types","pass_condition":"FP64, E8M0, HiF4X2 and the wide integers are not supported","related_sources":[]}

func CheckTypes(operation: TileOperation)
begin
    assert !TileSupports(TileTarget_A5, operation, TileDataType_FP64);
    assert TileSupports(TileTarget_A5, operation, TileDataType_FP32);
    assert TileSupports(TileTarget_A5, operation, TileDataType_TF32);
    assert TileSupports(TileTarget_A5, operation, TileDataType_HF32);
    assert TileSupports(TileTarget_A5, operation, TileDataType_FP16);
    assert TileSupports(TileTarget_A5, operation, TileDataType_BF16);
    assert TileSupports(TileTarget_A5, operation, TileDataType_HiF8);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E4M3);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E5M2);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_E8M0);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E3M2);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E2M3);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E2M1X2);
    assert TileSupports(TileTarget_A5, operation, TileDataType_E1M2X2);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_HiF4X2);
    assert TileSupports(TileTarget_A5, operation, TileDataType_S4X2);
    assert TileSupports(TileTarget_A5, operation, TileDataType_S8);
    assert TileSupports(TileTarget_A5, operation, TileDataType_S16);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_S32);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_S64);
    assert TileSupports(TileTarget_A5, operation, TileDataType_U4X2);
    assert TileSupports(TileTarget_A5, operation, TileDataType_U8);
    assert TileSupports(TileTarget_A5, operation, TileDataType_U16);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_U32);
    assert !TileSupports(TileTarget_A5, operation, TileDataType_U64);
end;

func main() => integer
begin
    CheckTypes(TileOperation_TMATMUL);
    CheckTypes(TileOperation_TMATMUL_BIAS);
    CheckTypes(TileOperation_TMATMUL_ACC);
    CheckTypes(TileOperation_TGEMV);
    CheckTypes(TileOperation_TGEMV_BIAS);
    CheckTypes(TileOperation_TGEMV_ACC);
    return 0;
end;
