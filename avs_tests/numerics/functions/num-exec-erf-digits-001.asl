// PTO-TEST: {"id":"NUM-AVS-ERF-DIGITS-001","source":"asl/numerics/functions.asl","requirements":["NUM-ERROR-FUNCTION-001"],"kind":"execution","summary":"NumErrorFunction is right far beyond the precision of any format","pass_condition":"the first 144 bits equal those of MPFR","related_sources":[]}

func CheckBits(argument: NumValue, unit: integer, units: integer)
begin
    assert NumUnits(NumErrorFunction(argument), unit) == units;
end;

func main() => integer
begin
    CheckBits(NumFinite(FALSE, 1, 0), -144, 0xD7BB3D3A0844563680887EDD869379D3218C);
    CheckBits(NumFinite(TRUE, 1, -1), -144, 0x853F7AE0C76E915E809F1A31A27A94C20856);
    CheckBits(NumFinite(FALSE, 1, -60), -203, 0x906EBA8214DB688D71D48A7F6BFEC313EF20);
    CheckBits(NumFinite(FALSE, 13, -2), -144, 0xFFFFB7CFB3F2ABC3C89077406964684545E8);
    CheckBits(NumFinite(FALSE, 11, -1), -144, 0xFFFFFFFFFFFDEDCFA99B29BAE48BA16C4EA3);
    CheckBits(NumFinite(FALSE, 31, -2), -144, 0xFFFFFFFFFFFFFFFFFFFFFFD0F0C295B8FE25);
    return 0;
end;
