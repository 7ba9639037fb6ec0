// PTO-TEST: {"id":"AVS-AMX-NANS-001","source":"asl/amx/dot-products.asl","requirements":["AMX-NAN-001"],"kind":"boundary","summary":"Which NaN survives","pass_condition":"A wins over B and the running sum, C over the products, and an invalid operation gives FFC00000","related_sources":[]}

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
    Expect(Dot(FALSE, 0, 0x7F81, 0x7FC2) == 0x7FC10000);
    Expect(Dot(FALSE, 0, 0x3F80, 0xFFC2) == 0xFFC20000);
    Expect(Dot(FALSE, 0, 0x3F80_0000_7FC3, 0x7FC4_0000_3F80) == 0x7FC40000);
    Expect(Dot(FALSE, 0, 0x7FC6_7FC5, 0) == 0x7FC50000);
    Expect(Dot(FALSE, 0x7F800007, 0x7FC1, 0x3F80) == 0x7FC00007);
    Expect(Dot(TRUE, 0, 0x7C01, 0x3C00) == 0x7FC02000);
    Expect(Dot(FALSE, 0, 0x7F80, 0) == 0xFFC00000);
    Expect(Dot(FALSE, 0, 0x7F00, 0x7F00) == 0x7F800000);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
