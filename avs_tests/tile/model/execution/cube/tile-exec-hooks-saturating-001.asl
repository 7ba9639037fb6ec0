// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-SATURATING-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"execution","summary":"An implementation can make sums saturate","pass_condition":"with a clamping hook, a sum that would wrap stops at the largest S32","related_sources":[]}

implementation func TileMultiplyAddHook(sum: NumValue, left: NumValue, right: NumValue,
                                        arithmetic: TileArithmetic) => NumValue
begin
    let exact = NumToInteger(sum) + NumToInteger(left) * NumToInteger(right);
    return NumFromInteger(Max(-(2^31), Min(exact, 2^31 - 1)));
end;

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S16, TileLayout_CUBE_M16, 1, 3);
    TileFill(a, -32768);
    TileAllocate(b, TileDataType_S16, TileLayout_CUBE_N8, 3, 1);
    TileFill(b, -32768);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL(d, a, b);

    // The exact sum is 3 * 2^30.
    assert TileText(d) == "[[2147483647]]";
    return 0;
end;
