// PTO-TEST: {"id":"AVS-PPU-SUM-PLACES-001","source":"asl/ppu/fragments.asl","requirements":["PPU-SUM-FRAGMENTS-001"],"kind":"execution","summary":"Where the values of C and D lie","pass_condition":"the eight of lane 22 are at each generation's rows and columns","related_sources":[]}

// One byte for each value, the first highest: a digit of row and a digit of column.
readonly func Places() => integer
begin
    var places: integer = 0;
    for value = 0 to 7 do
        let (row, column) = PpuSumPlace(22, value);
        places = 256 * places + 16 * row + column;
    end;
    return places;
end;

func main() => integer
begin
    assert Places() == 0x54_55_D4_D5_5C_5D_DC_DD;
    _PpuGeneration = PpuGeneration_1_0;
    assert Places() == 0x52_56_5A_5E_D2_D6_DA_DE;
    return 0;
end;
