// PTO-TEST: {"id":"PTO-AVS-TILE-SOURCE-EVERY-ELEMENT-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-DEFINED-SOURCES-001"],"kind":"fault","summary":"One undefined element anywhere in the valid region spoils a source","pass_condition":"each of the six positions in turn gives TileFault_Undefined, and the full tile none","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    for row = 0 to 1 do
        for column = 0 to 2 do
            TileFill(5, 1);
            TileRequireDefined(5);
            assert _TileFault.cause == TileFault_None;

            TileUndefine(5, row, column);
            TileRequireDefined(5);
            assert _TileFault.cause == TileFault_Undefined;
            assert _TileFault.tile == 5;
        end;
    end;
    return 0;
end;
