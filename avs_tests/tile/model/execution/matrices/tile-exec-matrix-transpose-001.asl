// PTO-TEST: {"id":"PTO-AVS-TILE-MATRIX-TRANSPOSE-001","source":"asl/tile/model/execution/matrices.asl","requirements":["PTO-TILE-SOURCE-READ-001","PTO-TILE-RESULT-WRITE-001"],"kind":"execution","summary":"A matrix can be transposed","pass_condition":"2 x 3 becomes 3 x 2","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, 6));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 3, 2);

    TileWriteMatrix(d, TileTranspose(TileReadMatrix(x)));

    assert TileText(d) == "[[1, 4], [2, 5], [3, 6]]";
    return 0;
end;
