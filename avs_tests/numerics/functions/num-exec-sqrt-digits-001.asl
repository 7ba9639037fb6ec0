// PTO-TEST: {"id":"NUM-AVS-SQRT-DIGITS-001","source":"asl/numerics/functions.asl","requirements":["NUM-SQUARE-ROOT-001"],"kind":"execution","summary":"NumSquareRoot is right far beyond the precision of any format","pass_condition":"the first 144 bits equal those of MPFR","related_sources":[]}

func CheckBits(argument: NumValue, unit: integer, units: integer)
begin
    assert NumUnits(NumSquareRoot(argument), unit) == units;
end;

func main() => integer
begin
    CheckBits(NumFinite(FALSE, 1, 1), -143, 0xB504F333F9DE6484597D89B3754ABE9F1D6F);
    CheckBits(NumFinite(FALSE, 3, 0), -143, 0xDDB3D742C265539D92BA16B83C5C1DC492EC);
    CheckBits(NumFinite(FALSE, 3, -3), -144, 0x9CC470A0490973E8190C8A190D2AB239ED81);
    CheckBits(NumFinite(FALSE, 1, -149), -218, 0xB504F333F9DE6484597D89B3754ABE9F1D6F);
    CheckBits(NumFinite(FALSE, 2047, 5), -136, 0xFFEFFF7FF7FF5FF1FEAFDEFCA5A6967FF973);
    return 0;
end;
