// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-DESCRIPTOR-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-001"],"kind":"state-transition","summary":"A new tile has the type, layout and region asked for","pass_condition":"the descriptor matches the request and no element is defined","related_sources":[]}

func main() => integer
begin
    TileAllocate(7, TileDataType_U16, TileLayout_ColumnMajor, 2, 3);

    assert _TileFault.cause == TileFault_None;
    assert _Tiles[[7]].allocated;
    let descriptor = _Tiles[[7]].descriptor;
    assert descriptor.data_type == TileDataType_U16;
    assert descriptor.layout == TileLayout_ColumnMajor;
    assert descriptor.rows == 2 && descriptor.columns == 3;
    assert TileText(7) == "[[?, ?, ?], [?, ?, ?]]";
    return 0;
end;
