// PTO-TEST: {"id":"AVS-AMX-TINY-BEFORE-ROUNDING-001","source":"asl/amx/dot-products.asl","requirements":["AMX-FLOAT-ROUNDING-001"],"kind":"boundary","summary":"An implementation can judge tininess before rounding","pass_condition":"2^-126 - 2^-160 is then flushed","related_sources":[]}

implementation func AmxTininessHook() => NumTinyRule
begin
    return NumTiny_FlushBeforeRounding;
end;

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
    Expect(Dot(FALSE, 0, 0x8080_0000_0080, 0x2E80_0000_3F80) == 0);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
