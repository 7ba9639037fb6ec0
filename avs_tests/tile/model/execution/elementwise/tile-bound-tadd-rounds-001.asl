// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-ROUNDS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"boundary","summary":"TADD rounds to nearest even, whatever the attributes","pass_condition":"ties go to even, and overflow to infinity","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (2048, 2050, 65504));
    TileAllocate(y, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(y, 0, (1, 1, 16));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    _TileAttributes.rounding = TileRounding_RUP;
    _TileAttributes.saturate = TRUE;

    TADD(d, x, y);

    assert TileText(d) == "[[2048, 2052, inf]]";
    return 0;
end;
