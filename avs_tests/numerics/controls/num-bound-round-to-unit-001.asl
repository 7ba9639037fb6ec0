// PTO-TEST: {"id":"NUM-AVS-ROUND-TO-UNIT-001","source":"asl/numerics/controls.asl","requirements":["NUM-ROUNDING-MODES-001"],"kind":"boundary","summary":"Rounding to a unit is inexact only if it drops a one","pass_condition":"one dropped bit is a tie, and dropped zeros raise nothing","related_sources":[]}

func Check(value: NumValue, text: string, flags: NumFlags)
begin
    assert NumText(value) == text;
    assert value.flags == flags;
end;

func main() => integer
begin
    let mode = NumRounding_TiesToEven;
    Check(NumRoundToUnit(NumFinite(FALSE, 7, 2), 2, mode), "28", NumNoFlags);
    Check(NumRoundToUnit(NumFinite(FALSE, 7, 2), 1, mode), "28", NumNoFlags);
    Check(NumRoundToUnit(NumFinite(FALSE, 7, 2), 3, mode), "32", NumInexact);
    Check(NumRoundToUnit(NumFinite(FALSE, 5, 2), 3, mode), "16", NumInexact);
    Check(NumRoundToUnit(NumFinite(FALSE, 12, 0), 2, mode), "12", NumNoFlags);
    return 0;
end;
