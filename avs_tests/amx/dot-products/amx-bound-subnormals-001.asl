// PTO-TEST: {"id":"AVS-AMX-SUBNORMALS-001","source":"asl/amx/dot-products.asl","requirements":["AMX-FLOAT-ROUNDING-001"],"kind":"boundary","summary":"Subnormals are zero, except in FP16 factors","pass_condition":"BF16 and C subnormals and tiny results vanish, and tininess is judged after rounding","related_sources":[]}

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
    Expect(Dot(FALSE, 0, 0x0040, 0x7F00) == 0);
    Expect(Dot(FALSE, 0, 0x7F00, 0x0040) == 0);
    Expect(Dot(TRUE, 0, 0x0001, 0x0001) == 0x27800000);                 // 2^-48
    Expect(Dot(FALSE, 0x00400000, 0x0080, 0x3F80) == 0x00800000);
    Expect(Dot(FALSE, 0, 0x0080, 0x3F00) == 0);

    // The even sum is 2^-126 - 2^-160, which rounds to the least normal value.
    Expect(Dot(FALSE, 0, 0x8080_0000_0080, 0x2E80_0000_3F80) == 0x00800000);
    // A sum that is flushed keeps its sign.
    Expect(Dot(FALSE, 0x80C00000, 0x0080, 0x3F80) == 0x80000000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
