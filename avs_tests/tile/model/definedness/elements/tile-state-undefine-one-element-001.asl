// PTO-TEST: {"id":"PTO-AVS-TILE-UNDEFINE-ONE-ELEMENT-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-UNDEFINE-001"],"kind":"state-transition","summary":"An element can be made undefined, and written again","pass_condition":"only that element changes each time","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(0, 0, (1, 2));
    TileWriteRow(0, 1, (3, 4));

    TileUndefine(0, 1, 0);
    assert TileText(0) == "[[1, 2], [?, 4]]";

    TileWriteInteger(0, 1, 0, 9);
    assert TileText(0) == "[[1, 2], [9, 4]]";
    return 0;
end;
