// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-ACCUMULATOR-FIRST-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SUM-ORDER-001","PTO-CUBE-TMATMUL-ACC-001"],"kind":"ordering","summary":"C is the start of the sum, not an addition at its end","pass_condition":"the first multiply-add receives C, and the bias hook is not called","related_sources":[]}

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
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(a, 0, (2, 3, 4));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 1);
    TileWriteInteger(b, 0, 0, 5);
    TileWriteInteger(b, 1, 0, 6);
    TileWriteInteger(b, 2, 0, 7);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 50);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_ACC(d, c, a, b);

    assert _HookLog == "(50 + 2 * 5)(51 + 3 * 6)(52 + 4 * 7)";
    assert TileText(d) == "[[53]]";
    return 0;
end;
