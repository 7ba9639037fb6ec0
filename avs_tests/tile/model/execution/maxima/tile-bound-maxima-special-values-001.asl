// PTO-TEST: {"id":"PTO-AVS-TILE-MAXIMA-SPECIAL-VALUES-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-MAXIMA-001"],"kind":"boundary","summary":"A maximum ignores NaNs and prefers +0","pass_condition":"only a row of NaNs gives NaN","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, row_max) = (1, 3, 5, 7, 12);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 3, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 3, 2);
    TileWriteValue(c, 0, 0, NumNaN());
    TileWriteInteger(c, 0, 1, -4);
    TileWriteValue(c, 1, 0, NumNaN());
    TileWriteValue(c, 1, 1, NumNaN());
    TileWriteInteger(c, 2, 0, 0);
    TileWriteValue(c, 2, 1, NumZero(TRUE));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 3, 2);
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 3, 1);
    _TileCube.row_maxima = TileUse(row_max);

    TMATMUL_ACC(d, c, a, b);

    assert TileText(row_max) == "[[-4], [nan], [0]]";
    return 0;
end;
