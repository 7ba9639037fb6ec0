// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SIGNED-ZERO-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-TMATMUL-ACC-001","PTO-CUBE-TMATMUL-BIAS-001"],"kind":"boundary","summary":"A sum starts from +0, and only C or rounding down can make it -0","pass_condition":"0 * -1 gives +0 alone, and -0 on a C of -0","related_sources":[]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 3, 5, 6, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileWriteValue(c, 0, 0, NumZero(TRUE));
    TileAllocate(bias, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(bias, 0);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL(d, a, b);
    assert TileText(d) == "[[0]]";
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[-0]]";
    _TileAttributes.rounding = TileRounding_RDN;
    TMATMUL(d, a, b);
    assert TileText(d) == "[[-0]]";
    TMATMUL_BIAS(d, a, b, bias);
    assert TileText(d) == "[[0]]";
    return 0;
end;
