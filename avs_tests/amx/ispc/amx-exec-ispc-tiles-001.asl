// PTO-TEST: {"id":"AVS-AMX-ISPC-TILES-001","source":"asl/amx/ispc.asl","requirements":["AMX-ISPC-001"],"kind":"execution","summary":"ISPC's functions on tiles","pass_condition":"each has the effect of its instruction","related_sources":[]}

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
    Shape(1, 2, 4);
    Ramp(256, 32);

    amx_tile_loadconfig(0);
    amx_tile_storeconfig(64);
    assert EngineRead(64, 64) == EngineRead(0, 64);
    amx_tile_load(1, 256, 8);
    assert UInt(_AmxTiles[[1]][[1]]) == 0x0B0A0908;
    amx_tile_load_t1(1, 256, 16);
    amx_tile_store(1, 512, 4);
    assert EngineRead(512, 8) == 0x13121110_03020100;
    amx_tile_zero(1);
    assert IsZero(_AmxTiles[[1]][[1]]);
    amx_tile_release();
    assert _AmxConfig.palette == 0;
    return 0;
end;
