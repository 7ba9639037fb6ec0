// PTO-TEST: {"id":"AVS-XE-VNNI-LOAD-001","source":"asl/xe/blocks.asl","requirements":["XE-BLOCK-LOAD-001"],"kind":"execution","summary":"A VNNI load","pass_condition":"lower rows sit in lower bits of each dword, and short dwords are padded","related_sources":[]}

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

    Expect(XeBlockLoad(XeLoad_VNNI, surface, Block(16, 2, 4, 1, 2, 0))
           == 0xC7C68786_C5C48584_47460706_45440504);
    Expect(XeBlockLoad(XeLoad_VNNI, surface, Block(8, 4, 3, 2, 0, 0))
           == 0x00874707_00864606_00854505_00844404_00834303_00824202_00814101_00804000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
