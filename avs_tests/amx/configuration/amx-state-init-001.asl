// PTO-TEST: {"id":"AVS-AMX-INIT-001","source":"asl/amx/configuration.asl","requirements":["AMX-LDTILECFG-001","AMX-TILERELEASE-001","AMX-STTILECFG-001"],"kind":"state-transition","summary":"Palette 0 and TILERELEASE enter INIT","pass_condition":"data and configuration are zero, whatever the other 63 bytes were","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(7, 16, 64);
    EngineWrite(64, 64, 2 ^ 512 - 256);

    for way = 0 to 1 do
        LDTILECFG(0);
        _AmxTiles[[7]][[15]] = Ones{512};
        if way == 0 then LDTILECFG(64); else TILERELEASE(); end;
        assert _AmxFault == AmxFault_None && IsZero(_AmxTiles[[7]][[15]]);

        EngineWrite(256, 64, 2 ^ 512 - 1);
        STTILECFG(256);
        assert EngineRead(256, 64) == 0;
    end;
    TILERELEASE();
    assert _AmxFault == AmxFault_None;
    return 0;
end;
