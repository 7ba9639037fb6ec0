// PTO-TEST: {"id":"AVS-AMX-ISPC-PRODUCTS-001","source":"asl/amx/ispc.asl","requirements":["AMX-ISPC-001"],"kind":"execution","summary":"ISPC's dot products","pass_condition":"each gives its instruction's result, and FP16 raises #UD on avx512spr","related_sources":[]}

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
    Prepare(0xBF80, 0xC000);
    amx_dpbssd(0, 1, 2);
    amx_dpbsud(3, 1, 2);
    amx_dpbusd(4, 1, 2);
    amx_dpbuud(5, 1, 2);
    amx_dpbf16ps(6, 1, 2);
    amx_dpfp16ps(7, 1, 2);

    assert SInt(_AmxTiles[[0]][[0]][31:0]) == -65 * -64;
    assert SInt(_AmxTiles[[3]][[0]][31:0]) == -65 * 192;
    assert SInt(_AmxTiles[[4]][[0]][31:0]) == 191 * -64;
    assert SInt(_AmxTiles[[5]][[0]][31:0]) == 191 * 192;
    assert UInt(_AmxTiles[[6]][[0]]) == 0x40000000 && UInt(_AmxTiles[[7]][[0]]) == 0x40700000;

    _AmxTarget = AmxTarget_SPR;
    amx_dpfp16ps(7, 1, 2);
    assert _AmxFault == AmxFault_UD;
    return 0;
end;
