// PTO-TEST: {"id":"NUM-AVS-MX-SATURATES-001","source":"asl/numerics/blocks.asl","requirements":["NUM-MX-QUANTIZE-001"],"kind":"boundary","summary":"An MX element saturates rather than overflow","pass_condition":"511 in E4M3 has the scale 1 and becomes 448","related_sources":[]}

func main() => integer
begin
    var values: NumMXValues;
    values[[31]] = NumFromInteger(511);
    let block = NumMXQuantize(values, NumFormat_E4M3, NumRounding_TiesToEven);
    assert block.scale == 127 && block.elements[[31]] == 0x7E;
    return 0;
end;
