// PTO-TEST: {"id":"AVS-AMX-DOT-OPERANDS-001","source":"asl/amx/dot-products.asl","requirements":["AMX-DOT-OPERANDS-001"],"kind":"fault","summary":"What a dot product refuses","pass_condition":"repeated, empty, ragged and ill-fitting tiles raise #UD and keep start_row","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;


func Refuses(c: AmxTileNumber, a: AmxTileNumber, b: AmxTileNumber) => boolean
begin
    _AmxConfig.start_row = 7;
    TDPBUUD(c, a, b);
    let fault = _AmxFault;
    TDPBF16PS(c, a, b);
    assert _AmxFault == fault && (_AmxConfig.start_row == 7) == (fault == AmxFault_UD);
    return fault == AmxFault_UD;
end;

func main() => integer
begin
    for tile = 0 to 2 do
        Shape(tile, 1, 4);
    end;
    Shape(3, 2, 4);
    Shape(4, 1, 8);
    Shape(5, 1, 6);
    Shape(6, 1, 6);
    LDTILECFG(0);

    Expect(!Refuses(0, 1, 2) && !Refuses(0, 4, 3));
    Expect(Refuses(0, 0, 2) && Refuses(0, 1, 0) && Refuses(0, 1, 1));
    Expect(Refuses(7, 1, 2) && Refuses(0, 8, 2) && Refuses(7, 8, 9));
    Expect(Refuses(5, 1, 6));
    Expect(Refuses(3, 1, 2) && Refuses(4, 1, 2) && Refuses(0, 4, 2) && Refuses(0, 1, 3));
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
