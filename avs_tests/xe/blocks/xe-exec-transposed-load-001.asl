// PTO-TEST: {"id":"AVS-XE-TRANSPOSED-LOAD-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LOAD-001"],"kind":"execution","summary":"A transposing load","pass_condition":"each column is contiguous, and padded to a power of two","related_sources":[]}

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

    Expect(XeBlockLoad(XeLoad_Transposed, surface, Block(32, 2, 3, 1, 1, 1))
           == 0xCBCAC9C8_8B8A8988_4B4A4948_00000000_C7C6C5C4_87868584_47464544);
    Expect(XeBlockLoad(XeLoad_Transposed, surface, Block(64, 2, 8, 1, 0, 3))
           == (0xCFCECDCC_CBCAC9C8 << 512) + 0xC7C6C5C4_C3C2C1C0);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
