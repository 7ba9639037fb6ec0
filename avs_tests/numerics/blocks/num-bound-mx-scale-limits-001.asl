// PTO-TEST: {"id":"NUM-AVS-MX-SCALE-LIMITS-001","source":"asl/numerics/blocks.asl","requirements":["NUM-MX-QUANTIZE-001"],"kind":"boundary","summary":"An MX scale stays within E8M0","pass_condition":"zeros and tiny values give 00, huge ones FE, and a NaN or an infinity FF","related_sources":[]}

func CheckBlock(value: NumValue, scale: integer, element: integer)
begin
    var values: NumMXValues;
    values[[0]] = value;
    let block = NumMXQuantize(values, NumFormat_E5M2, NumRounding_TiesToEven);
    assert block.scale == scale && block.elements[[0]] == element;
end;

func main() => integer
begin
    CheckBlock(NumZero(FALSE), 0x00, 0x00);
    CheckBlock(NumFinite(FALSE, 1, -130), 0x00, 0x30);
    CheckBlock(NumFinite(FALSE, 1, 200), 0xFE, 0x7B);
    CheckBlock(NumInfinity(TRUE), 0xFF, 0x00);
    CheckBlock(NumNaN(), 0xFF, 0x00);
    return 0;
end;
