// PTO-TEST: {"id":"AVS-XE-PLAIN-LOAD-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LOAD-001"],"kind":"execution","summary":"A plain load","pass_condition":"blocks follow each other, rows are padded to a power of two, and x counts elements","related_sources":[]}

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

    Expect(XeBlockLoad(XeLoad_Plain, surface, Block(8, 4, 2, 2, 4, 1))
           == 0x8B8A8988_4B4A4948_87868584_47464544);
    Expect(XeBlockLoad(XeLoad_Plain, surface, Block(32, 3, 2, 1, 1, 0))
           == 0x4F4E4D4C_4B4A4948_47464544_00000000_0F0E0D0C_0B0A0908_07060504);
    Expect(XeBlockLoad(XeLoad_Plain, surface, Block(64, 1, 1, 1, 7, 3)) == 0xFFFEFDFC_FBFAF9F8);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
