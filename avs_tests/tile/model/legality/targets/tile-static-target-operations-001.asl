// PTO-TEST: {"id":"PTO-AVS-TILE-TARGET-OPERATIONS-001","source":"asl/tile/model/legality/targets.asl","requirements":["PTO-TILE-TARGETS-001"],"kind":"static-invariant","summary":"A2 and A3 lack exactly the MX forms","pass_condition":"A5 has every operation","related_sources":[]}

func CheckTargets(operation: TileOperation, everywhere: boolean)
begin
    assert TileSupports(TileTarget_A2, operation, TileDataType_FP16) == everywhere;
    assert TileSupports(TileTarget_A3, operation, TileDataType_FP16) == everywhere;
    assert TileSupports(TileTarget_A5, operation, TileDataType_FP16);
end;

func main() => integer
begin
    CheckTargets(TileOperation_TLOAD, TRUE);
    CheckTargets(TileOperation_TSTORE, TRUE);
    CheckTargets(TileOperation_TMOV, TRUE);
    CheckTargets(TileOperation_TCVT, TRUE);
    CheckTargets(TileOperation_TADD, TRUE);
    CheckTargets(TileOperation_TMUL, TRUE);
    CheckTargets(TileOperation_TEXP, TRUE);
    CheckTargets(TileOperation_TMATMUL, TRUE);
    CheckTargets(TileOperation_TMATMUL_BIAS, TRUE);
    CheckTargets(TileOperation_TMATMUL_ACC, TRUE);
    CheckTargets(TileOperation_TGEMV, TRUE);
    CheckTargets(TileOperation_TGEMV_BIAS, TRUE);
    CheckTargets(TileOperation_TGEMV_ACC, TRUE);
    CheckTargets(TileOperation_TMATMUL_MX, FALSE);
    CheckTargets(TileOperation_TMATMUL_MX_BIAS, FALSE);
    CheckTargets(TileOperation_TMATMUL_MX_ACC, FALSE);
    CheckTargets(TileOperation_TGEMV_MX, FALSE);
    CheckTargets(TileOperation_TGEMV_MX_BIAS, FALSE);
    CheckTargets(TileOperation_TGEMV_MX_ACC, FALSE);
    return 0;
end;
