// PTO-TEST: {"id":"PTO-AVS-TILE-HOOKS-SEE-TYPES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"execution","summary":"The multiply-add hook is told the types, and sees scaled values","pass_condition":"it receives E4M3, FP16, FP32 and 3 * 4","related_sources":[]}

implementation func TileMultiplyAddHook(sum: NumValue, left: NumValue, right: NumValue,
                                        arithmetic: TileArithmetic) => NumValue
begin
    assert arithmetic.left_type == TileDataType_E4M3 && arithmetic.right_type == TileDataType_FP16;
    assert arithmetic.sum_format == NumFormat_FP32;
    return left;
end;

func main() => integer
begin
    let (a, a_scales, b, d) = (1, 2, 3, 7);
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 3);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileFill(a_scales, 4);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 5);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_MX(d, a, a_scales, b, 0);

    assert TileText(d) == "[[12]]";
    return 0;
end;
