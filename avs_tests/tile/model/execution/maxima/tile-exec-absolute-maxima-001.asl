// PTO-TEST: {"id":"PTO-AVS-TILE-ABSOLUTE-MAXIMA-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-ABSOLUTE-MAXIMA-001"],"kind":"execution","summary":"Absolute maxima compare magnitudes, of earlier maxima too","pass_condition":"-7 beats 2, an earlier -9 beats 3, and D keeps its signs","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, earlier, row_max, group_max) = (1, 3, 5, 7, 11, 12, 13);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(c, 0, (2, -7));
    TileWriteRow(c, 1, (-3, 1));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TileAllocate(earlier, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    TileWriteInteger(earlier, 0, 0, 4);
    TileWriteInteger(earlier, 1, 0, -9);
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    TileAllocate(group_max, TileDataType_FP32, TileLayout_RowMajor, 2, 1);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.earlier_row_maxima = TileUse(earlier);
    _TileCube.group_maxima = TileUse(group_max);
    _TileCube.group_columns = 16;
    _TileCube.absolute_maxima = TRUE;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(row_max) == "[[7], [9]]";
    assert TileText(group_max) == "[[7], [3]]";
    assert TileText(d) == "[[2, -7], [-3, 1]]";
    return 0;
end;
