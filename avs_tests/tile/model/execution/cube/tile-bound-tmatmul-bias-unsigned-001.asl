// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-BIAS-UNSIGNED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-BIAS-001","PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"boundary","summary":"An unsigned product takes a U32 bias","pass_condition":"a sum above 2^31 stays positive, and one of 2^32 or more wraps","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M32, 2, 1);
    TileWriteInteger(a, 0, 0, 2);
    TileWriteInteger(a, 1, 0, 3);
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 1, 2);
    TileWriteRow(b, 0, (5, 5));
    TileAllocate(bias, TileDataType_U32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(bias, 0, (3000000000, 4294967285));
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M32, 2, 2);

    TMATMUL_BIAS(d, a, b, bias);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[3000000010, 4294967295], [3000000015, 4]]";
    return 0;
end;
