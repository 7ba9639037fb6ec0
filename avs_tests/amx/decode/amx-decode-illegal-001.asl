// PTO-TEST: {"id":"AVS-AMX-ILLEGAL-001","source":"asl/amx/decode.asl","requirements":["AMX-ENCODINGS-001","AMX-EXECUTE-001"],"kind":"decode-negative","summary":"Encodings that raise #UD","pass_condition":"each illegal field or prefix faults, and RIP stays","related_sources":[]}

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


func Undefined(code: integer) => boolean
begin
    AmxExecute(code);
    return _AmxFault == AmxFault_UD && _AmxRip == 0;
end;

func main() => integer
begin
    Prepare(0, 0);

    for prefix = 0 to 255 do
        if prefix IN {0xF0, 0x66, 0xF2, 0xF3, 0x40..0x4F} then
            Expect(Undefined((prefix << 40) + 0xC4_E2_78_49_C0));
        end;
    end;
    Expect(Undefined(0xC4_E2_F8_49_C0) && Undefined(0xC4_E2_EB_5E_D9));      // W
    Expect(Undefined(0xC4_E2_7C_49_C0) && Undefined(0xC4_E2_6F_5E_D9));      // L
    Expect(Undefined(0xC4_E2_70_49_C0) && Undefined(0xC4_E2_73_4B_04_00));   // vvvv
    Expect(Undefined(0xC4_E2_78_49_C1) && Undefined(0xC4_E2_7B_49_C1));      // rm
    Expect(Undefined(0xC4_E2_78_49_08) && Undefined(0xC4_E2_79_49_08));      // reg
    Expect(Undefined(0xC4_E2_79_49_C0) && Undefined(0xC4_E2_7B_4B_C4));      // No memory.
    Expect(Undefined(0xC4_E2_7B_49_00) && Undefined(0xC4_E2_6B_5E_19));      // Memory.
    Expect(Undefined(0xC4_E2_7B_4B_00));                                     // No SIB.
    Expect(Undefined(0xC4_E2_68_5C_D9) && Undefined(0xC4_E2_78_4B_04_00));   // pp
    Expect(Undefined(0xC4_62_6B_5E_D9) && Undefined(0xC4_C2_6B_5E_D9));      // tmm11, tmm9
    Expect(Undefined(0xC4_E2_2B_5E_D9));                                     // tmm10
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
