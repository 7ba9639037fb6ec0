// PTO-TEST: {"id":"PTO-AVS-TILE-TSEL-001","source":"asl/tile/model/execution/predicates.asl","requirements":["PTO-TILE-TSEL-001"],"kind":"execution","summary":"A mask chooses between the bits of two sources","pass_condition":"a NaN keeps its payload","related_sources":[]}

func main() => integer
begin
    let (p, x, y) = (2, 5, 8);
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 2, 2);
    TileWriteRow(p, 0, (1, 0));
    TileWriteRow(p, 1, (0, 1));
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteInteger(x, 1, 0, 3);
    TileWriteBits(x, 1, 1, 0xFC01);
    TileAllocate(y, TileDataType_FP16, TileLayout_RowMajor, 2, 2);
    TileWriteRow(y, 0, (5, 6));
    TileWriteRow(y, 1, (7, 8));

    TSEL(y, p, x, y);
    assert TileText(y) == "[[1, 6], [7, nan]]";
    assert TileReadBits(y, 1, 1) == 0xFC01;
    TSELS(y, p, x, 0xFC00);
    assert TileText(y) == "[[1, -inf], [-inf, nan]]";
    return 0;
end;
