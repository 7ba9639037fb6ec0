// PTO-TEST: {"id":"PTO-AVS-TILE-ABSOLUTE-MAXIMA-LIMIT-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-ABSOLUTE-MAXIMA-001"],"kind":"boundary","summary":"The magnitude of the least S32 is clamped","pass_condition":"it gives the greatest S32, and U32 is not clamped","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, row_max) = (1, 3, 5, 7, 12);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.absolute_maxima = TRUE;
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 1);
    TileWriteInteger(c, 0, 0, -2147483648);
    TileWriteInteger(c, 1, 0, -5);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 1);
    TileAllocate(row_max, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TMATMUL_ACC(d, c, a, b);
    assert TileText(row_max) == "[[2147483647], [5]]";

    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_U32, TileLayout_CUBE_M16, 1, 1);
    TileWriteInteger(c, 0, 0, 4294967295);
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 1, 1);
    TileAllocate(row_max, TileDataType_U32, TileLayout_RowMajor, 1, 1);
    TMATMUL_ACC(d, c, a, b);
    assert TileText(row_max) == "[[4294967295]]";
    return 0;
end;
