// PTO-TEST: {"id":"AVS-AMX-CONTROL-001","source":"asl/amx/decode.asl","requirements":["AMX-ENCODINGS-001","AMX-EXECUTE-001"],"kind":"decode-positive","summary":"The encodings of the other instructions","pass_condition":"configure, load, store, zero and release each have their effect","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;

// Each of these bytes holds its own offset, modulo 251.
func Ramp(base: integer, count: integer)
begin
    for offset = 0 to count - 1 do
        EngineWrite(base + offset, 1, offset MOD 251);
    end;
end;

func main() => integer
begin
    Shape(2, 2, 4);
    Ramp(256, 32);
    _AmxRegisters[[1]] = 8;
    _AmxRegisters[[6]] = 256;
    _AmxRegisters[[7]] = 512;

    AmxExecute(0xC4_E2_78_49_00);               // ldtilecfg [rax]
    AmxExecute(0xC4_E2_7B_4B_14_0E);            // tileloadd tmm2, [rsi + rcx]
    assert UInt(_AmxTiles[[2]][[1]]) == 0x0B0A0908;
    AmxExecute(0xC4_E2_79_4B_14_4E);            // tileloaddt1 tmm2, [rsi + rcx * 2]
    AmxExecute(0xC4_E2_7A_4B_14_0F);            // tilestored [rdi + rcx], tmm2
    assert EngineRead(512, 12) == 0x13121110_00000000_03020100;
    AmxExecute(0xC4_E2_7B_49_D0);               // tilezero tmm2
    assert IsZero(_AmxTiles[[2]][[1]]);
    AmxExecute(0xC4_E2_79_49_04_0F);            // sttilecfg [rdi + rcx]
    assert EngineRead(520, 64) == EngineRead(0, 64);
    AmxExecute(0x26_2E_36_3E_C4_E2_78_49_C0);   // tilerelease
    assert _AmxConfig.palette == 0;
    AmxExecute(0xC4_E2_78_49_04_0F);            // ldtilecfg [rdi + rcx]
    assert _AmxConfig.palette == 1;
    assert _AmxFault == AmxFault_None && _AmxRip == 49;
    return 0;
end;
