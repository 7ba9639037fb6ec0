// PTO-TEST: {"id":"AVS-ENGINE-GROUP-SIZE-001","source":"asl/engine/quantization.asl","requirements":["ENGINE-GRANULARITY-001"],"kind":"fault","summary":"A group is a positive multiple of 16","pass_condition":"other sizes are refused, but only where there are groups","related_sources":[]}

func Accepts(granularity: EngineGranularity, group: integer) => boolean
begin
    var scheme: EngineQuantization;
    scheme.granularity = granularity;
    scheme.group = group;
    EngineBegin();
    EngineRequireGroup(scheme);
    assert _EngineRefusal IN {EngineRefusal_None, EngineRefusal_Group};
    return !EngineRefused();
end;

func main() => integer
begin
    for group = -16 to 48 do
        Expect(Accepts(EngineGranularity_Group, group) == (group IN {16, 32, 48}));
    end;
    Expect(Accepts(EngineGranularity_Channel, 7));
    return 0;
end;

// Unlike that of an assertion, this condition may have effects.
func Expect(condition: boolean)
begin
    assert condition;
end;
