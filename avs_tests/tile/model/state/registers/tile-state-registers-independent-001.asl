// PTO-TEST: {"id":"PTO-AVS-TILE-REGISTERS-INDEPENDENT-001","source":"asl/tile/model/state/registers.asl","requirements":["PTO-TILE-REGISTERS-001"],"kind":"state-transition","summary":"Each tile has storage of its own","pass_condition":"64 tiles hold 64 different values at once","related_sources":[]}

func main() => integer
begin
    for tile = 0 to 63 do
        TileAllocate(tile, TileDataType_U8, TileLayout_RowMajor, 1, 1);
        TileWriteInteger(tile, 0, 0, 100 + tile);
    end;
    for tile = 0 to 63 do
        assert TileReadInteger(tile, 0, 0) == 100 + tile;
    end;
    return 0;
end;
