// PTO-TEST: {"id":"AVS-AMX-XFD-LAST-001","source":"asl/amx/faults.asl","requirements":["AMX-XFD-001"],"kind":"ordering","summary":"An implementation can put #UD before #NM","pass_condition":"a bad tile then raises #UD, and a good one still #NM","related_sources":[]}

implementation func AmxDeviceFirstHook() => boolean
begin
    return FALSE;
end;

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

    TILEZERO(8);
    assert _AmxFault == AmxFault_UD;
    TILEZERO(7);
    assert _AmxFault == AmxFault_NM;
    return 0;
end;
