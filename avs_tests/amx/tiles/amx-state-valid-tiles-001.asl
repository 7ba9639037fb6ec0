// PTO-TEST: {"id":"AVS-AMX-VALID-TILES-001","source":"asl/amx/tiles.asl","requirements":["AMX-TILES-001"],"kind":"state-transition","summary":"Which tiles are valid","pass_condition":"none is in INIT; afterwards only configured tiles below 8 are","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

func main() => integer
begin
    assert _AmxConfig.palette == 0 && IsZero(_AmxTiles[[7]][[15]]);
    assert !AmxIsValid(0);

    Shape(0, 1, 2);
    Shape(7, 16, 64);
    LDTILECFG(0);

    for tile = 0 to 255 do
        assert AmxIsValid(tile) == (tile IN {0, 7});
        assert AmxHoldsDwords(tile) == (tile == 7);
    end;
    assert AmxShapeOf(8).colsb == 0;
    return 0;
end;
