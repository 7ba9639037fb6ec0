// PTO-TEST: {"id":"PTO-AVS-TILE-HELPER-TEXT-001","source":"asl/tile/model/explore/helpers.asl","requirements":["PTO-TILE-HELPER-TEXT-001"],"kind":"execution","summary":"TileText shows rows of numbers, with ? for undefined elements","pass_condition":"an unallocated, a one-element and a half-written tile give the listed text","related_sources":[]}

func main() => integer
begin
    assert TileText(0) == "[]";

    TileAllocate(0, TileDataType_U8, TileLayout_RowMajor, 1, 1);
    TileFill(0, 255);
    assert TileText(0) == "[[255]]";

    TileAllocate(0, TileDataType_S8, TileLayout_ZN, 2, 2);
    TileWriteInteger(0, 0, 1, -1);
    TileWriteInteger(0, 1, 0, 20);
    assert TileText(0) == "[[?, -1], [20, ?]]";
    return 0;
end;
