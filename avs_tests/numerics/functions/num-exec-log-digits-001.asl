// PTO-TEST: {"id":"NUM-AVS-LOG-DIGITS-001","source":"asl/numerics/functions.asl","requirements":["NUM-LOGARITHM-001"],"kind":"execution","summary":"NumLogarithm is right far beyond the precision of any format","pass_condition":"the first 144 bits equal those of MPFR","related_sources":[]}

func CheckBits(argument: NumValue, unit: integer, units: integer)
begin
    assert NumUnits(NumLogarithm(argument), unit) == units;
end;

func main() => integer
begin
    CheckBits(NumFinite(FALSE, 1, 1), -144, 0xB17217F7D1CF79ABC9E3B39803F2F6AF40F3);
    CheckBits(NumFinite(FALSE, 3, 0), -143, 0x8C9F53D5681854BB520CC6AA829DBE5ADF0A);
    CheckBits(NumFinite(FALSE, 3, -2), -145, 0x934B1089A6DC93C1DF5BB3B60554E15187A4);
    CheckBits(NumFinite(FALSE, 127, -6), -144, 0xAF70154920B3AB86B04AFE92103EF4C629F0);
    CheckBits(NumFinite(FALSE, 1, -149), -137, 0xCE8ECFE67A3B83A1F9030F0EF498D328019B);
    CheckBits(NumFinite(FALSE, 0x40000001, -30), -174, 0xFFFFFFFE0000000555555545555555888888);
    return 0;
end;
