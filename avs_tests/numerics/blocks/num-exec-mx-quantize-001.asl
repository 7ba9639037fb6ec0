// PTO-TEST: {"id":"NUM-AVS-MX-QUANTIZE-001","source":"asl/numerics/blocks.asl","requirements":["NUM-MX-QUANTIZE-001"],"kind":"execution","summary":"The greatest magnitude sets an MX block's scale","pass_condition":"with -100 in the block the E2M1 scale is 16, and every lane is rounded","related_sources":[]}

func main() => integer
begin
    var values: NumMXValues;
    values[[0]] = NumFromInteger(20);
    values[[1]] = NumFromInteger(-100);
    values[[2]] = NumFromInteger(3);
    values[[31]] = NumFromInteger(50);

    let block = NumMXQuantize(values, NumFormat_E2M1, NumRounding_TiesToEven);
    assert block.scale == 127 + 4;
    assert block.elements[[0]] == 0x2;      // 1.25 to 1
    assert block.elements[[1]] == 0xF;      // -6.25 to -6
    assert block.elements[[2]] == 0x0;
    assert block.elements[[31]] == 0x5;     // 3.125 to 3

    assert NumMXQuantize(values, NumFormat_E2M1, NumRounding_Up).elements[[0]] == 0x3;
    return 0;
end;
