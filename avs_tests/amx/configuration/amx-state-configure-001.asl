// PTO-TEST: {"id":"AVS-AMX-CONFIGURE-001","source":"asl/amx/configuration.asl","requirements":["AMX-LDTILECFG-001","AMX-STTILECFG-001","AMX-CONFIG-IMAGE-001"],"kind":"state-transition","summary":"A configuration is loaded and stored","pass_condition":"every field lands where the manual has it, the tiles are zeroed, and the same 64 bytes come back","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    for tile = 0 to 7 do
        Shape(tile, 9 + tile, 57 + tile);
        _AmxTiles[[tile]][[2 * tile]] = Ones{512};
    end;
    EngineWrite(1, 1, 200);
    EngineWrite(256, 65, 2 ^ 520 - 1);

    LDTILECFG(0);
    STTILECFG(256);

    assert _AmxConfig.palette == 1 && _AmxConfig.start_row == 200;
    for tile = 0 to 7 do
        assert _AmxConfig.shapes[[tile]].rows == 9 + tile;
        assert _AmxConfig.shapes[[tile]].colsb == 57 + tile;
        assert IsZero(_AmxTiles[[tile]][[2 * tile]]);
    end;
    assert EngineRead(256, 64) == EngineRead(0, 64) && EngineRead(320, 1) == 0xFF;
    return 0;
end;
