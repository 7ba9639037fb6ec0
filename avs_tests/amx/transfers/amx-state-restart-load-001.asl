// PTO-TEST: {"id":"AVS-AMX-RESTART-LOAD-001","source":"asl/amx/transfers.asl","requirements":["AMX-RESTART-001","AMX-TILELOADD-001"],"kind":"state-transition","summary":"A load resumes after a page fault","pass_condition":"it stops at the faulting row with none of it read, and then keeps the earlier rows","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

// Each of these bytes holds its own offset, modulo 251.
func Ramp(base: integer, count: integer)
begin
    for offset = 0 to count - 1 do
        EngineWrite(base + offset, 1, offset MOD 251);
    end;
end;

func main() => integer
begin
    Shape(0, 4, 4);
    LDTILECFG(0);
    Ramp(0xFF6, 16);
    _AmxAbsentPages[1] = '1';

    TILELOADD(0, 0xFF6, 4);
    assert _AmxFault == AmxFault_PF && _AmxConfig.start_row == 2;
    assert IsZero(_AmxTiles[[0]][[2]]);

    _AmxAbsentPages[1] = '0';
    EngineWrite(0xFF6, 8, 0);
    TILELOADD(0, 0xFF6, 4);
    assert _AmxFault == AmxFault_None && _AmxConfig.start_row == 0;
    assert UInt(_AmxTiles[[0]][[1]]) == 0x07060504 && UInt(_AmxTiles[[0]][[2]]) == 0x0B0A0908;
    return 0;
end;
