// PTO-TEST: {"id":"NUM-AVS-EXP-DIGITS-001","source":"asl/numerics/functions.asl","requirements":["NUM-EXPONENTIAL-001"],"kind":"execution","summary":"NumExponential is right far beyond the precision of any format","pass_condition":"the first 144 bits equal those of MPFR","related_sources":[]}

func CheckBits(argument: NumValue, unit: integer, units: integer)
begin
    assert NumUnits(NumExponential(argument), unit) == units;
end;

func main() => integer
begin
    CheckBits(NumFinite(FALSE, 1, 0), -142, 0xADF85458A2BB4A9AAFDC5620273D3CF1D8B9);
    CheckBits(NumFinite(TRUE, 1, 0), -145, 0xBC5AB1B16779BE3575BD8F0520A9F21BB530);
    CheckBits(NumFinite(FALSE, 11, -4), -143, 0xFE8EF30C17C644E961DB684632CB91211270);
    CheckBits(NumFinite(FALSE, 1401, -1), 867, 0xC312E3EA7AB613991E06281832E0A2FAB134);
    CheckBits(NumFinite(TRUE, 2047, 0), -3097, 0xDF5D1F26F64FF899562F359020577D6A331B);
    CheckBits(NumFinite(FALSE, 1, -40), -143, 0x800000000080000000004000000000155555);
    CheckBits(NumFinite(TRUE, 1, -60), -144, 0xFFFFFFFFFFFFFFF0000000000000007FFFFF);
    return 0;
end;
