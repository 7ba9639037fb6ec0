// PTO-TEST: {"id":"NUM-AVS-WHOLE-PARTS-001","source":"asl/numerics/values.asl","requirements":["NUM-VALUES-001"],"kind":"execution","summary":"The binade and the whole part do not depend on how a value is written","pass_condition":"-13.25 is in binade 3 and has the whole part -13","related_sources":[]}

func main() => integer
begin
    assert NumBinade(NumFinite(TRUE, 53, -2)) == 3;
    assert NumBinade(NumFinite(FALSE, 1, 4)) == 4;
    assert NumToInteger(NumFinite(TRUE, 53, -2)) == -13;
    assert NumToInteger(NumFinite(FALSE, 3, 2)) == 12;
    assert NumUnits(NumFinite(TRUE, 53, -2), -1) == 26;
    assert NumUnits(NumFinite(TRUE, 53, -2), -3) == 106;
    return 0;
end;
