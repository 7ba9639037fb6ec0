// PTO-TEST: {"id":"AVS-AMX-TARGETS-001","source":"asl/amx/features.asl","requirements":["AMX-FEATURES-001","AMX-AVAILABILITY-001"],"kind":"execution","summary":"Only avx512spr lacks amx-fp16","pass_condition":"TDPFP16PS raises #UD there and nowhere else, and BF16 and INT8 run everywhere","related_sources":[]}

// Tiles 0 to 7 are one dword each. Tile 1 holds `a`, tile 2 `b`, and the rest zero.
func Prepare(a: integer, b: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16, 16, 0x0004_0004_0004_0004_0004_0004_0004_0004);
    EngineWrite(48, 8, 0x01_01_01_01_01_01_01_01);
    LDTILECFG(0);
    _AmxTiles[[1]][[0]][31:0] = a[31:0];
    _AmxTiles[[2]][[0]][31:0] = b[31:0];
end;


func Fp16Fault(target: AmxTarget) => AmxFault
begin
    _AmxTarget = target;
    TDPBF16PS(0, 1, 2);
    assert _AmxFault == AmxFault_None;
    TDPBSSD(0, 1, 2);
    assert _AmxFault == AmxFault_None;
    TDPFP16PS(0, 1, 2);
    return _AmxFault;
end;

func main() => integer
begin
    assert _AmxTarget == AmxTarget_DMR;
    Prepare(0, 0);

    Expect(Fp16Fault(AmxTarget_SPR) == AmxFault_UD);
    Expect(Fp16Fault(AmxTarget_GNR) == AmxFault_None);
    Expect(Fp16Fault(AmxTarget_DMR) == AmxFault_None);
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
