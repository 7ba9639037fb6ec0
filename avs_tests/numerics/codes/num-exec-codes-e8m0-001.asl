// PTO-TEST: {"id":"NUM-AVS-CODES-E8M0-001","source":"asl/numerics/codes.asl","requirements":["NUM-DECODE-001","NUM-PACK-001"],"kind":"execution","summary":"An E8M0 code is a biased power of two","pass_condition":"b is 2^(b - 127), and FF is NaN","related_sources":[]}

func main() => integer
begin
    for code = 0 to 254 do
        let power = NumFinite(FALSE, 1, code - 127);
        assert NumCompare(NumDecode(code, NumFormat_E8M0), power) == NumOrder_Equal;
        assert NumPack(power, NumFormat_E8M0) == code;
    end;
    assert NumIsNaN(NumDecode(0xFF, NumFormat_E8M0));
    return 0;
end;
