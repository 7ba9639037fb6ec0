// PTO-TEST: {"id":"NUM-AVS-MODE-TIES-AWAY-001","source":"asl/numerics/controls.asl","requirements":["NUM-ROUNDING-MODES-001"],"kind":"execution","summary":"TiesAway picks its neighbour","pass_condition":"quarters and halves of both signs go to the integers that the mode names","related_sources":[]}

func CheckBoth(magnitude: real, positive: string, negative: string)
begin
    let mode = NumRounding_TiesAway;
    assert NumText(NumRoundToUnit(NumFromReal(magnitude), 0, mode)) == positive;
    assert NumText(NumRoundToUnit(NumFromReal(-magnitude), 0, mode)) == negative;
end;

func main() => integer
begin
    CheckBoth(2.0, "2", "-2");
    CheckBoth(2.25, "2", "-2");
    CheckBoth(2.5, "3", "-3");
    CheckBoth(2.75, "3", "-3");
    CheckBoth(3.25, "3", "-3");
    CheckBoth(3.5, "4", "-4");
    CheckBoth(3.75, "4", "-4");
    CheckBoth(0.25, "0", "-0");
    CheckBoth(0.5, "1", "-1");
    return 0;
end;
