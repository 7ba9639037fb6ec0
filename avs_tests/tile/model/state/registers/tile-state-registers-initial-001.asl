// PTO-TEST: {"id":"PTO-AVS-TILE-REGISTERS-INITIAL-001","source":"asl/tile/model/state/registers.asl","requirements":["PTO-TILE-REGISTERS-001"],"kind":"state-transition","summary":"All 64 tiles start unallocated","pass_condition":"every tile has an empty shape and no defined element","related_sources":[]}

func main() => integer
begin
    assert TILE_REGISTER_COUNT == 64;
    for tile = 0 to 63 do
        let state = _Tiles[[tile]];
        assert !state.allocated;
        assert state.descriptor.rows == 0 && state.descriptor.columns == 0;
        assert state.descriptor.valid_rows == 0 && state.descriptor.valid_columns == 0;
        assert IsZero(state.defined);
    end;
    return 0;
end;
