// PTO-TEST: {"id":"AVS-XE-BLOCK-SHAPES-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-SHAPES-001"],"kind":"fault","summary":"The shapes that a block may have","pass_condition":"each limit is accepted and the step beyond it refused","related_sources":[]}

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


func Loads(kind: XeLoad, element_bits: integer, width: integer, height: integer,
           count: integer) => boolean
begin
    - = XeBlockLoad(kind, Surface(0, 64, 1, 64), Block(element_bits, width, height, count, 0, 0));
    assert _EngineRefusal IN {EngineRefusal_None, EngineRefusal_Shape};
    return !EngineRefused();
end;

func Stores(height: integer, count: integer) => boolean
begin
    EngineWrite(0, 1, 0);
    XeBlockStore(Surface(0, 64, 1, 64), Block(8, 4, height, count, 0, 0), 1);
    assert (EngineRead(0, 1) == 0) == (_EngineRefusal == EngineRefusal_Shape);
    return !EngineRefused();
end;

func main() => integer
begin
    let (plain, vnni, turned) = (XeLoad_Plain, XeLoad_VNNI, XeLoad_Transposed);

    Expect(!Loads(plain, 4, 8, 1, 1) && !Loads(plain, 24, 4, 1, 1) && !Loads(plain, 0, 4, 1, 1));
    Expect(Loads(plain, 8, 4, 32, 1) && !Loads(plain, 8, 4, 33, 1) && !Loads(plain, 8, 4, 0, 1));
    Expect(Loads(plain, 16, 8, 1, 4) && !Loads(plain, 8, 4, 1, 3) && !Loads(plain, 8, 4, 1, 8));
    Expect(Loads(plain, 32, 8, 1, 2) && !Loads(plain, 32, 1, 1, 4) && !Loads(plain, 64, 1, 1, 2));
    Expect(Loads(plain, 8, 64, 1, 1) && !Loads(plain, 8, 65, 1, 1) && !Loads(plain, 8, 0, 1, 1));
    Expect(!Loads(plain, 16, 18, 1, 2));
    Expect(Loads(vnni, 16, 2, 2, 1) && !Loads(vnni, 32, 2, 2, 1));
    Expect(Loads(turned, 32, 8, 1, 1) && !Loads(turned, 32, 9, 1, 1));
    Expect(!Loads(turned, 32, 4, 1, 2));
    Expect(Loads(turned, 64, 3, 8, 1) && !Loads(turned, 64, 4, 8, 1));
    Expect(!Loads(turned, 64, 3, 7, 1));
    Expect(!Loads(turned, 16, 2, 8, 1));
    Expect(Stores(8, 1) && !Stores(9, 1) && !Stores(1, 2));
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
