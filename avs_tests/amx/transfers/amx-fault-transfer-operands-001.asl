// PTO-TEST: {"id":"AVS-AMX-TRANSFER-OPERANDS-001","source":"asl/amx/transfers.asl","requirements":["AMX-TRANSFER-OPERANDS-001"],"kind":"fault","summary":"What a load or store refuses","pass_condition":"an empty tile, a ragged colsb and a start_row past the rows raise #UD and keep start_row","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(1, 3, 6);
    Shape(2, 2, 4);
    Shape(3, 3, 4);
    EngineWrite(1, 1, 2);
    LDTILECFG(0);

    for tile = 0 to 2 do
        _AmxTiles[[tile]][[2]] = Ones{512};
        TILELOADD(tile, 256, 4);
        assert _AmxFault == AmxFault_UD && IsOnes(_AmxTiles[[tile]][[2]]);
        TILESTORED(256, 4, tile);
        assert _AmxFault == AmxFault_UD && _AmxConfig.start_row == 2 && EngineRead(256, 16) == 0;
    end;
    TILELOADD(3, 256, 4);
    assert _AmxFault == AmxFault_None;
    return 0;
end;
