// PTO-TEST: {"id":"NUM-AVS-HIF8-CODES-DISTINCT-001","source":"asl/numerics/codes.asl","requirements":["NUM-PACK-001","NUM-HIF8-001"],"kind":"static-invariant","summary":"Every HiF8 code has a value of its own","pass_condition":"packing undoes decoding for all 256","related_sources":[]}

func main() => integer
begin
    for code = 0 to 255 do
        assert NumPack(NumDecode(code, NumFormat_HiF8), NumFormat_HiF8) == code;
    end;
    return 0;
end;
