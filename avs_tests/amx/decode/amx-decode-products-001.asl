// PTO-TEST: {"id":"AVS-AMX-PRODUCTS-001","source":"asl/amx/decode.asl","requirements":["AMX-ENCODINGS-001","AMX-EXECUTE-001"],"kind":"decode-positive","summary":"The encodings of the dot products","pass_condition":"each gives its own result in reg from rm and vvvv, and RIP advances by five","related_sources":[]}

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


// tmm3 += tmm1 x tmm2, which hold BF16 -1 and -2, or FP16 -1.875 and -2.
func Result(code: integer) => integer
begin
    Prepare(0xBF80, 0xC000);
    AmxExecute(code);
    assert _AmxFault == AmxFault_None;
    return SInt(_AmxTiles[[3]][[0]][31:0]);
end;

func main() => integer
begin
    Expect(Result(0xC4_E2_6B_5E_D9) == -65 * -64);
    Expect(Result(0xC4_E2_6A_5E_D9) == -65 * 192);
    Expect(Result(0xC4_E2_69_5E_D9) == 191 * -64);
    Expect(Result(0xC4_E2_68_5E_D9) == 191 * 192);
    Expect(Result(0xC4_E2_6A_5C_D9) == 0x40000000);
    Expect(Result(0xC4_E2_6B_5C_D9) == 0x40700000);
    assert _AmxRip == 30;
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
