// PTO-TEST: {"id":"AVS-AMX-INT8-SIGNS-001","source":"asl/amx/dot-products.asl","requirements":["AMX-INT8-001"],"kind":"execution","summary":"The four INT8 products","pass_condition":"-2 or 254 times -3 or 253 is added to C, which wraps","related_sources":[]}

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
    Prepare(0xFE, 0xFD);
    _AmxTiles[[3]][[0]][31:0] = 0x7FFFFFFF[31:0];

    TDPBSSD(3, 1, 2);
    TDPBSUD(4, 1, 2);
    TDPBUSD(5, 1, 2);
    TDPBUUD(6, 1, 2);

    assert UInt(_AmxTiles[[3]][[0]]) == 0x80000005;
    assert UInt(_AmxTiles[[4]][[0]]) == 2 ^ 32 - 2 * 253;
    assert UInt(_AmxTiles[[5]][[0]]) == 2 ^ 32 - 254 * 3;
    assert UInt(_AmxTiles[[6]][[0]]) == 254 * 253;
    return 0;
end;
