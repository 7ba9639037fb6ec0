// PTO-TEST: {"id":"PTO-AVS-TILE-MATRIX-WRITE-PADDING-001","source":"asl/tile/model/execution/matrices.asl","requirements":["PTO-TILE-RESULT-WRITE-001"],"kind":"state-transition","summary":"A result leaves everything outside the valid region undefined","pass_condition":"elements that were defined before the write are undefined after it","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S32, TileLayout_RowMajor, 3, 3);
    TileFill(0, 7);
    TileSetValidRegion(0, 2, 2);

    TileWriteMatrix(0, TileZeroMatrix(TileDataType_S32, 2, 2));

    TileSetValidRegion(0, 3, 3);
    assert TileText(0) == "[[0, 0, ?], [0, 0, ?], [?, ?, ?]]";
    return 0;
end;
