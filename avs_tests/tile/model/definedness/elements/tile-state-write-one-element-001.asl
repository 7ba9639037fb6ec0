// PTO-TEST: {"id":"PTO-AVS-TILE-WRITE-ONE-ELEMENT-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-WRITE-001"],"kind":"state-transition","summary":"A write defines one element and no other","pass_condition":"the written element has its latest value and the rest stay undefined","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S16, TileLayout_NZ, 2, 3);

    TileWriteInteger(0, 1, 2, -300);
    assert TileText(0) == "[[?, ?, ?], [?, ?, -300]]";

    TileWriteInteger(0, 1, 2, 0);
    assert TileText(0) == "[[?, ?, ?], [?, ?, 0]]";
    return 0;
end;
