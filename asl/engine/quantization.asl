// PTO-UNIT: {"id":"ENGINE-QUANTIZATION","surface":"engine","classification":["quantization"],"depends_on":["ENGINE-REFUSALS","NUM-CODES","NUM-FORMATS","NUM-VALUES"]}
//
// What Xe and the PPU share about a narrow factor that is widened on its way to
// a 16-bit product. Their formulas differ, and each has its own unit.

type EngineScaling of enumeration {
    EngineScaling_None, EngineScaling_Scale, EngineScaling_ScaleAndZero
};

type EngineGranularity of enumeration {
    EngineGranularity_Tensor, EngineGranularity_Channel, EngineGranularity_Group
};

type EngineQuantization of record {
    narrow: NumFormat,
    wide: NumFormat,            // The type of the scales and of the result.
    zero_format: NumFormat,
    scaling: EngineScaling,
    granularity: EngineGranularity,
    group: integer              // The values of k in a group, if there are groups.
};

// Rows of A or columns of B, with their scales and zero points.
type EngineQuantized of record {
    lines: integer,
    depth: integer,
    codes: integer,             // An image in which (line, k) is at line * depth + k.
    scales: integer,
    zeros: integer
};

// NDF-BEGIN: ENGINE-GRANULARITY-001
// ndf: kind=executable level=L3 layer=engine status=accepted
// The scale and the zero point of element (line, k) MUST be number 0 of their
// images if they are tensor-wise, number `line` if channel-wise, and number
// (k DIVRM group) * lines + line if group-wise. A group MUST be a positive multiple
// of 16, the depth of a 16-bit product (EngineRefusal_Group).
// NDF-END: ENGINE-GRANULARITY-001

pure func EngineScaleIndex(scheme: EngineQuantization, lines: integer, line: integer,
                           k: integer) => integer
begin
    case scheme.granularity of
        when EngineGranularity_Tensor => return 0;
        when EngineGranularity_Channel => return line;
        when EngineGranularity_Group => return (k DIVRM scheme.group) * lines + line;
    end;
end;

pure func EngineIsGroupSize(group: integer) => boolean
begin
    return group > 0 && group MOD 16 == 0;
end;

func EngineRequireGroup(scheme: EngineQuantization)
begin
    EngineRequire(scheme.granularity != EngineGranularity_Group || EngineIsGroupSize(scheme.group),
                  EngineRefusal_Group);
end;

// The scale and the zero point of one element.
pure func EngineScaleAndZero(scheme: EngineQuantization, factor: EngineQuantized,
                             index: integer) => (NumValue, NumValue)
begin
    let (line, k) = (index DIVRM factor.depth, index MOD factor.depth);
    let place = EngineScaleIndex(scheme, factor.lines, line, k);
    return (NumDecode(NumLane(factor.scales, place, scheme.wide), scheme.wide),
            NumDecode(NumLane(factor.zeros, place, scheme.zero_format), scheme.zero_format));
end;
