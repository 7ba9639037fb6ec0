// PTO-TEST: {"id":"PTO-AVS-TILE-TEXP-HOOK-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-TEXP-001"],"kind":"execution","summary":"An implementation can replace the exponential","pass_condition":"with 1 + x as the hook, 2048 gives 2049 rounded to FP16","related_sources":[]}

implementation func TileExponentialHook(value: NumValue, data_type: TileDataType) => NumValue
begin
    assert data_type == TileDataType_FP16;
    return NumSum(NumFromInteger(1), value, NumRounding_TiesToEven);
end;

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (2, 2048));

    TEXP(x, x);

    assert TileText(x) == "[[3, 2048]]";
    return 0;
end;
