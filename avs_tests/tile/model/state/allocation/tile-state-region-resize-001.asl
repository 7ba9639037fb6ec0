// PTO-TEST: {"id":"PTO-AVS-TILE-REGION-RESIZE-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-VALID-REGION-001"],"kind":"state-transition","summary":"Changing the valid region hides and reveals elements without moving them","pass_condition":"hidden elements come back with their values, and revealed padding is undefined","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(0, 0, (1, 2, 3));
    TileWriteRow(0, 1, (4, 5, 6));

    TileSetValidRegion(0, 1, 2);
    assert TileText(0) == "[[1, 2]]";

    TileSetValidRegion(0, 3, 4);
    assert TileText(0) == "[[1, 2, 3, ?], [4, 5, 6, ?], [?, ?, ?, ?]]";
    return 0;
end;
