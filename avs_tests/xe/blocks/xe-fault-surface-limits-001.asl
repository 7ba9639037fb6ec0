// PTO-TEST: {"id":"AVS-XE-SURFACE-LIMITS-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LIMITS-001"],"kind":"fault","summary":"The limits of a surface","pass_condition":"each is accepted and the step beyond it refused, by loads, stores and prefetches","related_sources":[]}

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


func Refusal(surface: XeSurface, width: integer, x: integer) => EngineRefusal
begin
    let block = Block(16, width, 1, 1, x, 0);
    XeBlockPrefetch(surface, block);
    let refusal = _EngineRefusal;
    XeBlockStore(surface, block, 0);
    assert _EngineRefusal == refusal;
    Expect(XeBlockLoad(XeLoad_Plain, surface, block) == 0 && _EngineRefusal == refusal);
    return refusal;
end;

func main() => integer
begin
    let most = 2 ^ 24;

    Expect(Refusal(Surface(64, most, most, most), 2, 2) == EngineRefusal_None);
    Expect(Refusal(Surface(0, 63, 1, 64), 2, 0) == EngineRefusal_Surface);
    Expect(Refusal(Surface(0, 68, 1, 64), 2, 0) == EngineRefusal_Surface);
    Expect(Refusal(Surface(0, 64, 1, most + 1), 2, 0) == EngineRefusal_Surface);
    Expect(Refusal(Surface(0, 64, 0, 64), 2, 0) == EngineRefusal_Surface);
    Expect(Refusal(Surface(0, 64, most + 1, 64), 2, 0) == EngineRefusal_Surface);
    Expect(Refusal(Surface(32, 64, 1, 64), 2, 0) == EngineRefusal_Alignment);
    Expect(Refusal(Surface(0, 66, 1, 80), 2, 0) == EngineRefusal_Alignment);
    Expect(Refusal(Surface(0, 64, 1, 72), 2, 0) == EngineRefusal_Alignment);
    Expect(Refusal(Surface(0, 64, 1, 64), 2, 1) == EngineRefusal_Alignment);
    Expect(Refusal(Surface(0, 64, 1, 64), 3, 0) == EngineRefusal_Alignment);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
