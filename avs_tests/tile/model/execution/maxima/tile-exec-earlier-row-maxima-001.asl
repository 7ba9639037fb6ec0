// PTO-TEST: {"id":"PTO-AVS-TILE-EARLIER-ROW-MAXIMA-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-MAXIMA-001","PTO-CUBE-OUTPUTS-001"],"kind":"execution","summary":"Row maxima can carry on from earlier ones, in place","pass_condition":"each row keeps the greater of the two","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, row_max) = (1, 3, 5, 7, 12);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(c, 0, (1, 4));
    TileWriteRow(c, 1, (9, 2));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    TileAllocate(row_max, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileWriteInteger(row_max, 0, 0, 6);
    TileWriteInteger(row_max, 1, 0, 6);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.earlier_row_maxima = TileUse(row_max);

    TMATMUL_ACC(d, c, a, b);

    assert TileText(row_max) == "[[6], [9]]";
    return 0;
end;
