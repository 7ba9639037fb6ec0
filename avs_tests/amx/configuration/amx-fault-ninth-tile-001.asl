// PTO-TEST: {"id":"AVS-AMX-NINTH-TILE-001","source":"asl/amx/configuration.asl","requirements":["AMX-CONFIG-IMAGE-001","AMX-LDTILECFG-001","AMX-TILES-001"],"kind":"fault","summary":"A configuration has room for the shapes of 16 tiles, but only eight exist","pass_condition":"a legal shape is accepted for tiles 0 to 7 and raises #GP for 8 to 15","related_sources":[]}

func main() => integer
begin
    for tile = 0 to 15 do
        EngineWrite(0, 64, 1);
        EngineWrite(16 + 2 * tile, 2, 4);
        EngineWrite(48 + tile, 1, 1);
        LDTILECFG(0);
        assert _AmxFault == (if tile < 8 then AmxFault_None else AmxFault_GP);
    end;
    return 0;
end;
