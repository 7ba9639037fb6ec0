// PTO-TEST: {"id":"AVS-AMX-LOAD-001","source":"asl/amx/transfers.asl","requirements":["AMX-TILELOADD-001"],"kind":"execution","summary":"A load follows its stride","pass_condition":"positive, negative and zero strides give the right rows, and the rest of the tile is zero","related_sources":[]}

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
    Shape(5, 3, 4);
    Shape(6, 1, 64);
    LDTILECFG(0);
    Ramp(256, 80);
    _AmxTiles[[5]][[1]] = Ones{512};
    _AmxTiles[[5]][[3]] = Ones{512};

    TILELOADD(5, 257, 16);
    assert UInt(_AmxTiles[[5]][[0]]) == 0x04030201 && UInt(_AmxTiles[[5]][[1]]) == 0x14131211;
    assert UInt(_AmxTiles[[5]][[2]]) == 0x24232221 && IsZero(_AmxTiles[[5]][[3]]);
    assert _AmxConfig.start_row == 0;

    TILELOADDT1(5, 288, 2 ^ 64 - 16);
    assert UInt(_AmxTiles[[5]][[2]]) == 0x03020100;
    TILELOADD(5, 288, 0);
    assert UInt(_AmxTiles[[5]][[2]]) == 0x23222120;
    TILELOADD(6, 257, 0);
    assert UInt(_AmxTiles[[6]][[0]][511:504]) == 64;
    return 0;
end;
