// PTO-TEST: {"id":"PTO-AVS-TILE-ROUNDING-ATTRIBUTE-001","source":"asl/tile/model/state/attributes.asl","requirements":["PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"Each rounding attribute names its mode","pass_condition":"Default is RNE","related_sources":[]}

func CheckMode(attribute: TileRounding, mode: NumRounding)
begin
    _TileAttributes.rounding = attribute;
    assert TileArithmeticControl().rounding == mode && TileConversionControl().rounding == mode;
end;

func main() => integer
begin
    CheckMode(TileRounding_Default, NumRounding_TiesToEven);
    CheckMode(TileRounding_RNE, NumRounding_TiesToEven);
    CheckMode(TileRounding_RTZ, NumRounding_TowardZero);
    CheckMode(TileRounding_RDN, NumRounding_Down);
    CheckMode(TileRounding_RUP, NumRounding_Up);
    CheckMode(TileRounding_RNA, NumRounding_TiesAway);
    CheckMode(TileRounding_RTO, NumRounding_ToOdd);
    CheckMode(TileRounding_RHB, NumRounding_TiesUp);
    return 0;
end;
