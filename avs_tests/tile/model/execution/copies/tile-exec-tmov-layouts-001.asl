// PTO-TEST: {"id":"PTO-AVS-TILE-TMOV-LAYOUTS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TMOV-001"],"kind":"execution","summary":"TMOV keeps each element's position through layouts and locations","pass_condition":"RowMajor to CUBE_N8 to Shared to ColumnMajor stores 1, 4, 2, ...","related_sources":[]}

func main() => integer
begin
    let (d, s, x, y) = (7, 14, 15, 16);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, 6));
    TileAllocate(y, TileDataType_S8, TileLayout_CUBE_N8, 2, 3);
    TileAllocateShared(s, TileDataType_S8, 2, 3);
    TileAllocate(d, TileDataType_S8, TileLayout_ColumnMajor, 2, 3);

    TMOV(y, x);
    TMOV(s, y);
    TMOV(d, s);

    assert TileText(d) == "[[1, 2, 3], [4, 5, 6]]";
    assert UInt(_Tiles[[d]].elements[[1]]) == 4;
    assert _Tiles[[s]].shared && !_Tiles[[d]].shared;
    return 0;
end;
