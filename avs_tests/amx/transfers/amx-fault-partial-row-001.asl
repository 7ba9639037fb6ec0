// PTO-TEST: {"id":"AVS-AMX-PARTIAL-ROW-001","source":"asl/amx/transfers.asl","requirements":["AMX-RESTART-001"],"kind":"fault","summary":"An implementation can move part of a faulting row","pass_condition":"the two bytes before the absent page are loaded and stored","related_sources":[]}

implementation func AmxPartialRowHook() => boolean
begin
    return TRUE;
end;

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    Shape(0, 1, 4);
    LDTILECFG(0);
    EngineWrite(0xFFE, 4, 0x44332211);
    _AmxAbsentPages[1] = '1';

    TILELOADD(0, 0xFFE, 0);
    assert _AmxFault == AmxFault_PF && UInt(_AmxTiles[[0]][[0]]) == 0x2211;
    TILESTORED(0xFFF, 0, 0);
    assert _AmxFault == AmxFault_PF && EngineRead(0xFFE, 4) == 0x44331111;
    return 0;
end;
