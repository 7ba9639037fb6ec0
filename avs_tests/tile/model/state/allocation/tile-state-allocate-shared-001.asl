// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-SHARED-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-SHARED-001","PTO-TILE-ALLOCATE-001"],"kind":"state-transition","summary":"A Shared tile is RowMajor, and allocating it again makes it Local","pass_condition":"the location follows the latest allocation","related_sources":[]}

func main() => integer
begin
    let s = 14;
    TileAllocateShared(s, TileDataType_FP16, 3, 5);
    let state = _Tiles[[s]];
    assert state.allocated && state.shared && state.descriptor.layout == TileLayout_RowMajor;
    assert state.descriptor.valid_rows == 3 && state.descriptor.valid_columns == 5;

    TileAllocate(s, TileDataType_FP16, TileLayout_RowMajor, 3, 5);
    assert !_Tiles[[s]].shared;
    return 0;
end;
