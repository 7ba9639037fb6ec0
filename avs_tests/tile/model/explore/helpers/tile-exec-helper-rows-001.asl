// PTO-TEST: {"id":"PTO-AVS-TILE-HELPER-ROWS-001","source":"asl/tile/model/explore/helpers.asl","requirements":["PTO-TILE-HELPER-WRITES-001"],"kind":"execution","summary":"TileWriteRow writes two, three or four values from column 0","pass_condition":"each row starts with its values and is undefined after them","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 3, 4);

    TileWriteRow(0, 0, (1, 2));
    TileWriteRow(0, 1, (3, 4, 5));
    TileWriteRow(0, 2, (6, 7, 8, 9));

    assert TileText(0) == "[[1, 2, ?, ?], [3, 4, 5, ?], [6, 7, 8, 9]]";
    return 0;
end;
