// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-BIAS-LAST-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SUM-ORDER-001","PTO-CUBE-TMATMUL-BIAS-001"],"kind":"ordering","summary":"A sum starts from zero, takes k in ascending order, and meets the bias last","pass_condition":"the hooks log three multiply-adds and then the bias, each on the result of the one before","related_sources":[]}

var _HookLog: string = "";

// These hooks log their operands, and count the calls in the sum.
implementation func TileMultiplyAddHook(sum: NumValue, left: NumValue, right: NumValue,
                                        arithmetic: TileArithmetic) => NumValue
begin
    let product = NumText(left) ++ " * " ++ NumText(right);
    _HookLog = _HookLog ++ "(" ++ NumText(sum) ++ " + " ++ product ++ ")";
    return NumFromInteger(NumToInteger(sum) + 1);
end;

implementation func TileBiasHook(sum: NumValue, bias: NumValue, sum_format: NumFormat) => NumValue
begin
    _HookLog = _HookLog ++ "(" ++ NumText(sum) ++ " + bias " ++ NumText(bias) ++ ")";
    return NumFromInteger(NumToInteger(sum) + 1);
end;

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(a, 0, (2, 3, 4));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 1);
    TileWriteInteger(b, 0, 0, 5);
    TileWriteInteger(b, 1, 0, 6);
    TileWriteInteger(b, 2, 0, 7);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    TileFill(bias, 90);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_BIAS(d, a, b, bias);

    assert _HookLog == "(0 + 2 * 5)(1 + 3 * 6)(2 + 4 * 7)(3 + bias 90)";
    assert TileText(d) == "[[4]]";
    return 0;
end;
