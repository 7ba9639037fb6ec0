// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-BIAS-IGNORES-CONTROLS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"boundary","summary":"The bias is added with RNE and wraps, whatever the attributes","pass_condition":"1 + 2^24 does not round up, and 1 + (2^31 - 1) does not saturate","related_sources":[]}

func main() => integer
begin
    let (a, b, bias, d) = (1, 3, 6, 7);
    _TileAttributes.rounding = TileRounding_RUP;
    _TileAttributes.saturate = TRUE;
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(bias, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(bias, 2^24);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert TileText(d) == "[[16777216]]";

    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 1);
    TileFill(bias, 2^31 - 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TMATMUL_BIAS(d, a, b, bias);
    assert TileText(d) == "[[-2147483648]]";
    return 0;
end;
