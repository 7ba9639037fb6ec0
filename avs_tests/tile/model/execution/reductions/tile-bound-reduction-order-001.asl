// PTO-TEST: {"id":"PTO-AVS-TILE-REDUCTION-ORDER-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-REDUCTIONS-001"],"kind":"boundary","summary":"A sum starts from +0 and rounds at each step, and a maximum starts from its first element","pass_condition":"2048 + 1 + 1 is 2048 in FP16, and a lone NaN keeps its bits","related_sources":[]}

func main() => integer
begin
    let (x, r, n, d) = (2, 5, 8, 11);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 3, 3);
    TileWriteRow(x, 0, (2048, 1, 1));
    TileWriteRow(x, 1, (1, 1, 2048));
    TileWriteValue(x, 2, 0, NumZero(TRUE));
    TileWriteValue(x, 2, 1, NumZero(TRUE));
    TileWriteValue(x, 2, 2, NumZero(TRUE));
    TileAllocate(r, TileDataType_FP16, TileLayout_RowMajor, 3, 1);
    TileAllocate(n, TileDataType_FP16, TileLayout_RowMajor, 1, 1);
    TileWriteBits(n, 0, 0, 0xFE01);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 1);

    TROWSUM(r, x);
    assert TileText(r) == "[[2048], [2050], [0]]";
    TCOLMAX(d, n);
    assert TileReadBits(d, 0, 0) == 0xFE01;
    return 0;
end;
