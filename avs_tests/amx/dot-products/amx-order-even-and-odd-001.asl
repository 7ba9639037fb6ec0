// PTO-TEST: {"id":"AVS-AMX-EVEN-AND-ODD-001","source":"asl/amx/dot-products.asl","requirements":["AMX-FLOAT-ORDER-001"],"kind":"ordering","summary":"Even and odd products are summed apart, and C is added last","pass_condition":"ones beside 2^24 survive just where the manual's order keeps them","related_sources":[]}

// One element of C, from two rows of B. `a` and `b` each hold k = 0 to 3, low first.
func Dot(fp16: boolean, c: integer, a: integer, b: integer) => integer
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16, 6, 0x0004_0008_0004);
    EngineWrite(48, 3, 0x02_01_01);
    LDTILECFG(0);
    _AmxTiles[[0]][[0]][31:0] = c[31:0];
    _AmxTiles[[1]][[0]][63:0] = a[63:0];
    _AmxTiles[[2]][[0]][31:0] = b[31:0];
    _AmxTiles[[2]][[1]][31:0] = b[63:32];
    if fp16 then TDPFP16PS(0, 1, 2); else TDPBF16PS(0, 1, 2); end;
    assert _AmxFault == AmxFault_None;
    return UInt(_AmxTiles[[0]][[0]]);
end;

func main() => integer
begin
    let ones = 0x3F80_3F80_3F80_3F80;

    // The products are 2^24, 1, 0, 1: the odd ones make 2 before they meet 2^24.
    Expect(Dot(FALSE, 0, 0x3F80_0000_3F80_4B80, ones) == 0x4B800001);
    // 2^24, 1, 1, 0: each 1 meets 2^24 alone.
    Expect(Dot(FALSE, 0, 0x0000_3F80_3F80_4B80, ones) == 0x4B800000);
    // 1, 1, 0, 0, and C is 2^24.
    Expect(Dot(FALSE, 0x4B800000, 0x3F80_3F80, ones) == 0x4B800001);
    // The sums start from +0, so -0 everywhere gives +0.
    Expect(Dot(FALSE, 0x80000000, 0x8000_8000_8000_8000, ones) == 0);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
