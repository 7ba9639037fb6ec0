// PTO-TEST: {"id":"AVS-XE-EDGES-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LOAD-001"],"kind":"boundary","summary":"Elements off the surface load as zero","pass_condition":"each of the four edges cuts a block off, and the bytes beyond are not read","related_sources":[]}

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

    Expect(XeBlockLoad(XeLoad_Plain, surface, Block(32, 2, 2, 1, -1, -1)) == 0x03020100 << 96);
    Expect(XeBlockLoad(XeLoad_Plain, surface, Block(32, 2, 2, 1, 15, 3)) == 0xFFFEFDFC);
    Expect(XeBlockLoad(XeLoad_Plain, Surface(128, 68, 4, 80), Block(64, 1, 1, 1, 8, 0)) == 0);
    assert _EngineRefusal == EngineRefusal_None;
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
