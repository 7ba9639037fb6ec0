// PTO-TEST: {"id":"PTO-AVS-TILE-PARTS-001","source":"asl/tile/model/execution/rearrangements.asl","requirements":["PTO-TILE-TEXTRACT-001","PTO-TILE-TINSERT-001","PTO-TILE-PARTS-001"],"kind":"execution","summary":"A part is taken from one corner and put in another","pass_condition":"the rest of the whole is kept, and its source is unchanged","related_sources":[]}

func main() => integer
begin
    let (x, part, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 3, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, 6));
    TileWriteRow(x, 2, (7, 8, 9));
    TileAllocate(part, TileDataType_S16, TileLayout_RowMajor, 2, 2);
    TileAllocate(d, TileDataType_S16, TileLayout_RowMajor, 3, 3);

    TEXTRACT(part, x, 1, 0);
    assert TileText(part) == "[[4, 5], [7, 8]]";
    TINSERT(d, x, part, 0, 1);
    assert TileText(d) == "[[1, 4, 5], [4, 7, 8], [7, 8, 9]]";
    TINSERT(x, x, part, 1, 1);
    assert TileText(x) == "[[1, 2, 3], [4, 4, 5], [7, 7, 8]]";
    return 0;
end;
