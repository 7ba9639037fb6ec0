// PTO-TEST: {"id":"AVS-PPU-LINEAR-001","source":"asl/ppu/aiu.asl","requirements":["PPU-AIU-LOAD-001"],"kind":"execution","summary":"A linear copy follows the pitch and pads with zeros","pass_condition":"boxes that cross each edge of a tensor hold just the elements inside it","related_sources":[]}

pure func Tensor(base: integer, element_bits: integer, width: integer, height: integer,
                 pitch: integer) => PpuTensor
begin
    return PpuTensor {
        base = base, element_bits = element_bits, width = width, height = height, pitch = pitch
    };
end;

pure func Box(width: integer, height: integer, x: integer, y: integer,
              swizzled: boolean) => PpuBox
begin
    return PpuBox { width = width, height = height, x = x, y = y, swizzled = swizzled };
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
    Ramp(0, 256);
    let tensor = Tensor(64, 16, 10, 2, 32);

    PpuAiuLoad(128, tensor, Box(16, 4, -1, -1, FALSE));
    assert IsZero(_PpuIssued[[8]]) && IsZero(_PpuIssued[[14]]);
    assert UInt(_PpuIssued[[10]]) == 0x4D4C_4B4A_4948_4746_4544_4342_4140_0000;
    assert UInt(_PpuIssued[[13]]) == 0x7372_7170_6F6E;

    PpuAiuLoad(256, tensor, Box(8, 1, 1, 1, FALSE));
    assert UInt(_PpuIssued[[16]]) == 0x7170_6F6E_6D6C_6B6A_6968_6766_6564_6362;
    assert IsZero(_PpuIssued[[17]]);
    PpuAiuLoad(256, Tensor(65536, 32, 4, 1, 16), Box(4, 1, 5, 0, FALSE));
    assert IsZero(_PpuIssued[[16]]) && _EngineRefusal == EngineRefusal_None;
    return 0;
end;
