// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-FLOAT-BIAS-LAST-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-BIAS-001","PTO-CUBE-SUM-ORDER-001"],"kind":"ordering","summary":"The bias meets the finished sum, and C the first term","pass_condition":"2^24 keeps 1 + 1 as a bias and loses it as C","related_sources":[]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 3, 5, 6, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 2);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 2, 1);
    TileFill(b, 1);
    TileAllocate(bias, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(bias, 2^24);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 2^24);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_BIAS(d, a, b, bias);
    assert TileText(d) == "[[16777218]]";
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[16777216]]";
    return 0;
end;
