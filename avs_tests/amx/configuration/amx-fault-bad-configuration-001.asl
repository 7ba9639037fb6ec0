// PTO-TEST: {"id":"AVS-AMX-BAD-CONFIGURATION-001","source":"asl/amx/configuration.asl","requirements":["AMX-LDTILECFG-001","AMX-CONFIG-IMAGE-001"],"kind":"fault","summary":"What LDTILECFG refuses","pass_condition":"each bad byte raises #GP, and the configuration and data stay","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;


func ExpectRefusal(address: integer, byte: integer)
begin
    let before = EngineRead(address, 1);
    EngineWrite(address, 1, byte);
    LDTILECFG(0);
    assert _AmxFault == AmxFault_GP;
    assert _AmxConfig.shapes[[7]].rows == 16 && IsOnes(_AmxTiles[[7]][[0]]);
    EngineWrite(address, 1, before);
end;

func main() => integer
begin
    Shape(7, 16, 64);
    LDTILECFG(0);
    _AmxTiles[[7]][[0]] = Ones{512};

    ExpectRefusal(0, 2);
    ExpectRefusal(0, 0x81);
    for reserved = 0 to 63 do
        if reserved IN {2..15, 32..47, 56..63} then ExpectRefusal(reserved, 1); end;
    end;
    ExpectRefusal(30, 65);      // The colsb of tile 7.
    ExpectRefusal(31, 1);
    ExpectRefusal(30, 0);
    ExpectRefusal(55, 17);      // Its rows.
    ExpectRefusal(55, 0);
    ExpectRefusal(16, 1);       // Those of tile 0.
    ExpectRefusal(48, 1);
    return 0;
end;
