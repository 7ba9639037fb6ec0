// PTO-TEST: {"id":"AVS-AMX-MEMORY-OPERANDS-001","source":"asl/amx/decode.asl","requirements":["AMX-MEMORY-OPERANDS-001"],"kind":"decode-positive","summary":"Every form of ModRM and SIB","pass_condition":"STTILECFG writes at the address that x86 gives each","related_sources":[]}

// Edits a configuration of palette 1 at address 0.
func Shape(tile: integer, rows: integer, colsb: integer)
begin
    EngineWrite(0, 1, 1);
    EngineWrite(16 + 2 * tile, 2, colsb);
    EngineWrite(48 + tile, 1, rows);
end;


func ExpectAt(code: integer, address: integer)
begin
    _AmxRip = 0x8000;
    AmxExecute(code);
    assert _AmxFault == AmxFault_None && EngineRead(address, 17) == 1 + (4 << 128);
    EngineWrite(address, 64, 0);
end;

func main() => integer
begin
    Shape(0, 1, 4);
    LDTILECFG(0);
    for register = 0 to 15 do
        _AmxRegisters[[register]] = 0x100 * (register + 1);
    end;

    ExpectAt(0xC4_E2_79_49_03, 0x400);                      // [rbx]
    ExpectAt(0xC4_C2_79_49_03, 0xC00);                      // [r11]
    ExpectAt(0xC4_E2_79_49_45_80, 0x580);                   // [rbp - 0x80]
    ExpectAt(0xC4_E2_79_49_83_34_12_00_00, 0x1634);         // [rbx + 0x1234]
    ExpectAt(0xC4_E2_79_49_05_00_F0_FF_FF, 0x7009);         // [rip - 0x1000]
    ExpectAt(0xC4_C2_79_49_05_10_00_00_00, 0x8019);         // [rip + 0x10], whatever VEX.B is
    ExpectAt(0xC4_E2_79_49_04_24, 0x500);                   // [rsp]
    ExpectAt(0xC4_A2_79_49_04_24, 0x1200);                  // [rsp + r12]
    ExpectAt(0xC4_82_79_49_44_FD_7F, 0x8E7F);               // [r13 + r15 * 8 + 0x7F]
    ExpectAt(0xC4_E2_79_49_04_8D_01_20_00_00, 0x2801);      // [rcx * 4 + 0x2001]
    _AmxRegisters[[0]] = -0x01020000;
    ExpectAt(0xC4_E2_79_49_80_04_03_02_01, 0x304);          // [rax + 0x01020304]
    return 0;
end;
