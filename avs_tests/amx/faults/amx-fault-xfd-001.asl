// PTO-TEST: {"id":"AVS-AMX-XFD-001","source":"asl/amx/faults.asl","requirements":["AMX-XFD-001"],"kind":"fault","summary":"XFD guards tile data but not the configuration","pass_condition":"instructions on data raise #NM, even with a bad operand, and the other three run","related_sources":[]}

// Tiles 0 to 7 are one dword each. Tile 1 holds `a`, tile 2 `b`, and the rest zero.
func Prepare(a: integer, b: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16, 16, 0x0004_0004_0004_0004_0004_0004_0004_0004);
    EngineWrite(48, 8, 0x01_01_01_01_01_01_01_01);
    LDTILECFG(0);
    _AmxTiles[[1]][[0]][31:0] = a[31:0];
    _AmxTiles[[2]][[0]][31:0] = b[31:0];
end;

func main() => integer
begin
    Prepare(1, 1);
    _AmxSystem.xfd = TRUE;

    for kind = 0 to 4 do
        case kind of
            when 0 => TILEZERO(1);
            when 1 => TILELOADD(1, 512, 0);
            when 2 => TILESTORED(512, 0, 1);
            when 3 => TDPBUUD(0, 1, 2);
            when 4 => TILEZERO(8);
        end;
        assert _AmxFault == AmxFault_NM;
        STTILECFG(256);
        assert _AmxFault == AmxFault_None;
    end;
    LDTILECFG(0);
    assert _AmxFault == AmxFault_None;
    TILERELEASE();
    assert _AmxFault == AmxFault_None;
    return 0;
end;
