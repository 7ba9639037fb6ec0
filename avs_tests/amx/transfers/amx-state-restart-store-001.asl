// PTO-TEST: {"id":"AVS-AMX-RESTART-STORE-001","source":"asl/amx/transfers.asl","requirements":["AMX-RESTART-001","AMX-TILESTORED-001"],"kind":"state-transition","summary":"A store resumes after an interrupt","pass_condition":"it stops before the interrupted row, and then writes only the rest","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(0, 3, 4);
    LDTILECFG(0);
    for row = 0 to 2 do
        _AmxTiles[[0]][[row]] = (0x11111111 * (row + 1))[511:0];
    end;
    _AmxInterruptRow = 1;

    TILESTORED(256, 4, 0);
    assert _AmxFault == AmxFault_Interrupt && _AmxConfig.start_row == 1;
    assert EngineRead(256, 12) == 0x11111111;

    EngineWrite(256, 4, 0);
    TILESTORED(256, 4, 0);
    assert _AmxFault == AmxFault_None && _AmxConfig.start_row == 0;
    assert EngineRead(256, 12) == 0x33333333_22222222_00000000;
    return 0;
end;
