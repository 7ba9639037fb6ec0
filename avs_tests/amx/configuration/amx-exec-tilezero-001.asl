// PTO-TEST: {"id":"AVS-AMX-TILEZERO-001","source":"asl/amx/configuration.asl","requirements":["AMX-TILEZERO-001"],"kind":"execution","summary":"TILEZERO clears one whole tile","pass_condition":"it ignores colsb and start_row, clears start_row, and raises #UD for a tile that is not valid","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(3, 1, 3);
    EngineWrite(1, 1, 9);
    LDTILECFG(0);
    _AmxTiles[[3]][[0]] = Ones{512};
    _AmxTiles[[3]][[15]] = Ones{512};
    _AmxTiles[[4]][[0]] = Ones{512};

    TILEZERO(4);
    assert _AmxFault == AmxFault_UD && _AmxConfig.start_row == 9;
    TILEZERO(3);

    assert _AmxFault == AmxFault_None && _AmxConfig.start_row == 0;
    assert IsZero(_AmxTiles[[3]][[0]]) && IsZero(_AmxTiles[[3]][[15]]);
    assert IsOnes(_AmxTiles[[4]][[0]]);
    return 0;
end;
