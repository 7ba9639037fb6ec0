// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-AGAIN-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-001"],"kind":"state-transition","summary":"Allocating a tile again discards its contents","pass_condition":"no element of the new tile is defined","related_sources":[]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 2, 2);
    TileFill(0, 9);
    assert TileText(0) == "[[9, 9], [9, 9]]";

    TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    assert TileText(0) == "[[?, ?, ?]]";
    return 0;
end;
