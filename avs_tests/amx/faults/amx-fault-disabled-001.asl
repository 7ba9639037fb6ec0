// PTO-TEST: {"id":"AVS-AMX-DISABLED-001","source":"asl/amx/faults.asl","requirements":["AMX-AVAILABILITY-001","AMX-FAULT-RECORD-001"],"kind":"fault","summary":"Every instruction needs AMX to be enabled","pass_condition":"each missing condition raises #UD from every kind of instruction, and nothing changes","related_sources":[]}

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


func ExpectUndefined()
begin
    for kind = 0 to 7 do
        _AmxFault = AmxFault_None;
        case kind of
            when 0 => LDTILECFG(0);
            when 1 => STTILECFG(256);
            when 2 => TILERELEASE();
            when 3 => TILEZERO(1);
            when 4 => TILELOADD(1, 512, 0);
            when 5 => TILESTORED(256, 0, 1);
            when 6 => TDPBUUD(0, 1, 2);
            when 7 => TDPBF16PS(0, 1, 2);
        end;
        assert _AmxFault == AmxFault_UD;
    end;
    assert UInt(_AmxTiles[[1]][[0]]) == 0x3F80 && IsZero(_AmxTiles[[0]][[0]]);
    assert EngineRead(256, 64) == 0;
end;

func main() => integer
begin
    assert _AmxFault == AmxFault_None;
    Prepare(0x3F80, 0x3F80);
    let enabled = _AmxSystem;

    for missing = 0 to 3 do
        _AmxSystem = enabled;
        _AmxSystem.xfd = missing == 3;
        case missing of
            when 0 => _AmxSystem.long_mode = FALSE;
            when 1 => _AmxSystem.osxsave = FALSE;
            when 2 => _AmxSystem.xcr0 = '01';
            when 3 => _AmxSystem.xcr0 = '10';
        end;
        ExpectUndefined();
    end;
    return 0;
end;
