// PTO-TEST: {"id":"AVS-XE-STORE-AND-PREFETCH-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-STORE-001"],"kind":"execution","summary":"A store skips what is off the surface","pass_condition":"only the elements on it are written, and a prefetch changes nothing","related_sources":[]}

pure func Surface(base: integer, width: integer, height: integer, pitch: integer) => XeSurface
begin
    return XeSurface { base = base, width = width, height = height, pitch = pitch };
end;

pure func Block(element_bits: integer, width: integer, height: integer, count: integer,
                x: integer, y: integer) => XeBlock
begin
    return XeBlock {
        element_bits = element_bits, width = width, height = height, count = count, x = x, y = y
    };
end;

// Four rows of 64 bytes, 80 apart from address 128. Byte c of row r is 0x40 * r + c.
func Grid()
begin
    for offset = 0 to 511 do
        EngineWrite(offset, 1, 0xEE);
    end;
    for offset = 0 to 255 do
        EngineWrite(128 + 80 * (offset DIVRM 64) + (offset MOD 64), 1, offset);
    end;
end;

func main() => integer
begin
    Grid();
    let surface = Surface(128, 64, 4, 80);
    let image = 0xBBBB_AAAA_9999_8888_7777_6666_5555_4444;

    XeBlockPrefetch(surface, Block(16, 4, 32, 2, 0, 0));
    assert _EngineRefusal == EngineRefusal_None && EngineRead(128, 4) == 0x03020100;

    XeBlockStore(surface, Block(16, 4, 2, 1, 30, 1), image);
    assert EngineRead(208 + 59, 6) == 0xEE_5555_4444_7B;
    assert EngineRead(288 + 59, 6) == 0xEE_9999_8888_BB;
    assert EngineRead(368 + 60, 4) == 0xFFFEFDFC;

    XeBlockStore(surface, Block(16, 2, 2, 1, 0, 3), image);
    assert EngineRead(368, 5) == 0xC4_5555_4444 && EngineRead(448, 1) == 0xEE;
    return 0;
end;
