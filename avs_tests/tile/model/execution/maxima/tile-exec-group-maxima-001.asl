// PTO-TEST: {"id":"PTO-AVS-TILE-GROUP-MAXIMA-001","source":"asl/tile/model/execution/maxima.asl","requirements":["PTO-CUBE-MAXIMA-001"],"kind":"execution","summary":"Each group of columns has its own maximum","pass_condition":"18 columns in groups of 8 give three, the last from two columns","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d, row_max, group_max) = (1, 3, 7, 12, 13);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileWriteInteger(a, 0, 0, 1);
    TileWriteInteger(a, 1, 0, -1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 18);
    for n = 0 to 17 do TileWriteInteger(b, 0, n, n + 1); end;
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 18);
    TileAllocate(row_max, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileAllocate(group_max, TileDataType_S32, TileLayout_RowMajor, 2, 3);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.group_maxima = TileUse(group_max);
    _TileCube.group_columns = 8;

    TMATMUL(d, a, b);

    assert TileText(group_max) == "[[8, 16, 18], [-1, -9, -17]]";
    assert TileText(row_max) == "[[18], [-1]]";
    return 0;
end;
