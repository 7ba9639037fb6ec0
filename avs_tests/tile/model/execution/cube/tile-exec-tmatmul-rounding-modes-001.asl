// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ROUNDING-MODES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"A multiply-add obeys the rounding attribute","pass_condition":"2^24 + 1 and its negative are ties, which each mode breaks its own way","related_sources":[]}

func CheckMode(rounding: TileRounding, expected: string)
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (16777216, 1));
    TileWriteRow(a, 1, (-16777216, -1));
    TileAllocate(b, TileDataType_FP32, TileLayout_CUBE_N8, 2, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 1);
    _TileAttributes.rounding = rounding;
    TMATMUL(d, a, b);
    assert TileText(d) == expected;
end;

func main() => integer
begin
    CheckMode(TileRounding_Default, "[[16777216], [-16777216]]");
    CheckMode(TileRounding_RTZ, "[[16777216], [-16777216]]");
    CheckMode(TileRounding_RUP, "[[16777218], [-16777216]]");
    CheckMode(TileRounding_RDN, "[[16777216], [-16777218]]");
    CheckMode(TileRounding_RNA, "[[16777218], [-16777218]]");
    CheckMode(TileRounding_RTO, "[[16777218], [-16777218]]");
    CheckMode(TileRounding_RHB, "[[16777218], [-16777216]]");
    return 0;
end;
