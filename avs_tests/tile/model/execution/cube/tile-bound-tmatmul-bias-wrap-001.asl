// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-BIAS-WRAP-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-BIAS-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"boundary","summary":"Adding the bias wraps","pass_condition":"one past either end of S32 is the other end","related_sources":[]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileWriteInteger(a, 0, 0, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 2);
    TileWriteRow(b, 0, (1, -1));
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(bias, 0, (2147483647, -2147483648));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL_BIAS(d, a, b, bias);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[-2147483648, 2147483647]]";
    return 0;
end;
