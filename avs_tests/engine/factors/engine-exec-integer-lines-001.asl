// PTO-TEST: {"id":"AVS-ENGINE-INTEGER-LINES-001","source":"asl/engine/factors.asl","requirements":["ENGINE-FACTORS-001"],"kind":"execution","summary":"Integer lines decode by sign, and their dot product is exact","pass_condition":"the sums are those worked out by hand","related_sources":[]}

func main() => integer
begin
    var factor = EngineNewFactor(NumFormat_S8, 16, 64);
    factor.codes[[0]][[0]] = 0x80;
    factor.codes[[15]][[0]] = 0x80;
    factor.codes[[0]][[63]] = 0xFD;
    factor.codes[[15]][[63]] = 0x07;

    let lines = EngineIntegersOf(factor);

    assert EngineDot(lines[[0]], lines[[15]], 0, 64) == 16384 - 21;
    assert EngineDot(lines[[0]], lines[[15]], 0, 63) == 16384;
    assert EngineDot(lines[[0]], lines[[15]], 1, 63) == -21;
    return 0;
end;
