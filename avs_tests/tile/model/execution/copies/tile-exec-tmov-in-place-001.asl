// PTO-TEST: {"id":"PTO-AVS-TILE-TMOV-IN-PLACE-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TMOV-001"],"kind":"execution","summary":"TMOV of a tile to itself keeps its valid region","pass_condition":"the contents are unchanged","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_U8, TileLayout_ZN, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteRow(x, 1, (3, 4));

    TMOV(x, x);

    assert TileText(x) == "[[1, 2], [3, 4]]";
    return 0;
end;
