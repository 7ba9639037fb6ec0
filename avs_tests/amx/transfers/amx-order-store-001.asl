// PTO-TEST: {"id":"AVS-AMX-STORE-001","source":"asl/amx/transfers.asl","requirements":["AMX-TILESTORED-001"],"kind":"ordering","summary":"A store writes its rows in ascending order","pass_condition":"colsb bytes of each row are written, and the later of two overlapping rows wins","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(2, 2, 4);
    LDTILECFG(0);
    _AmxTiles[[2]][[0]] = 0xFF_A3A2A1A0[511:0];
    _AmxTiles[[2]][[1]] = 0xFF_B3B2B1B0[511:0];
    _AmxTiles[[2]][[2]] = Ones{512};

    TILESTORED(256, 5, 2);
    assert EngineRead(256, 12) == 0x000000_B3B2B1B0_00_A3A2A1A0;
    TILESTORED(514, -2, 2);
    assert EngineRead(512, 6) == 0xA3A2_B3B2B1B0;
    assert _AmxConfig.start_row == 0;
    return 0;
end;
