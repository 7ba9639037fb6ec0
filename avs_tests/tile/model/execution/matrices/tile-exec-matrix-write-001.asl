// PTO-TEST: {"id":"PTO-AVS-TILE-MATRIX-WRITE-001","source":"asl/tile/model/execution/matrices.asl","requirements":["PTO-TILE-RESULT-WRITE-001"],"kind":"execution","summary":"A matrix is written in its destination's own layout","pass_condition":"a RowMajor matrix written to a ColumnMajor tile is stored as 1, 4, 2, 5, 3, 6","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_U8, TileLayout_RowMajor, 2, 3);
    TileWriteRow(0, 0, (1, 2, 3));
    TileWriteRow(0, 1, (4, 5, 6));
    TileAllocate(1, TileDataType_U8, TileLayout_ColumnMajor, 2, 3);

    TileWriteMatrix(1, TileReadMatrix(0));

    assert TileText(1) == "[[1, 2, 3], [4, 5, 6]]";
    assert UInt(_Tiles[[1]].elements[[0]]) == 1;
    assert UInt(_Tiles[[1]].elements[[1]]) == 4;
    assert UInt(_Tiles[[1]].elements[[2]]) == 2;
    assert UInt(_Tiles[[1]].elements[[3]]) == 5;
    assert UInt(_Tiles[[1]].elements[[4]]) == 3;
    assert UInt(_Tiles[[1]].elements[[5]]) == 6;
    return 0;
end;
