// PTO-TEST: {"id":"AVS-XE-END-OF-MEMORY-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LIMITS-001"],"kind":"fault","summary":"Only what is moved must lie in memory","pass_condition":"a block may reach the last byte but not the next, and a refused store writes nothing","related_sources":[]}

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

func main() => integer
begin
    let last_row = Surface(65536 - 64, 128, 2, 128);

    XeBlockStore(last_row, Block(32, 2, 1, 1, 14, 0), 0x22222222_11111111);
    assert _EngineRefusal == EngineRefusal_None;
    XeBlockStore(last_row, Block(32, 2, 1, 1, 15, 0), 0);
    assert _EngineRefusal == EngineRefusal_Address;
    XeBlockStore(last_row, Block(32, 1, 2, 1, 15, 0), 0);
    assert _EngineRefusal == EngineRefusal_Address;
    XeBlockStore(Surface(-64, 128, 1, 128), Block(32, 2, 1, 1, 15, 0), 0);
    assert _EngineRefusal == EngineRefusal_Address;
    assert EngineRead(65528, 8) == 0x22222222_11111111;

    Expect(XeBlockLoad(XeLoad_Plain, last_row, Block(32, 1, 1, 2, 15, 0)) == 0);
    assert _EngineRefusal == EngineRefusal_Address;
    Expect(XeBlockLoad(XeLoad_Plain, Surface(65536 - 64, 64, 1, 64), Block(32, 2, 2, 1, 15, 0))
           == 0x22222222);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
