// PTO-TEST: {"id":"PTO-AVS-TILE-RELEASE-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-RELEASE-001"],"kind":"state-transition","summary":"Releasing a tile returns it to its initial state","pass_condition":"the tile is unallocated and empty, and its neighbour is untouched","related_sources":[]}

func main() => integer
begin
    TileAllocate(1, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileFill(1, 7);
    TileAllocate(2, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileFill(2, 8);

    TileRelease(1);

    assert _TileFault.cause == TileFault_None;
    let state = _Tiles[[1]];
    assert !state.allocated;
    assert state.descriptor.rows == 0 && state.descriptor.columns == 0;
    assert state.descriptor.valid_rows == 0 && state.descriptor.valid_columns == 0;
    assert IsZero(state.defined);
    assert TileText(2) == "[[8, 8]]";
    return 0;
end;
