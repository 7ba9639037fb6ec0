// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-E8M0-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"TCVT to E8M0 rounds the exponent","pass_condition":"1.5 gives 2, or 1 when rounding down, and a negative value NaN","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_BF16, TileLayout_RowMajor, 1, 3);
    TileWriteReal(x, 0, 0, 1.5);
    TileWriteReal(x, 0, 1, 0.25);
    TileWriteInteger(x, 0, 2, -1);
    TileAllocate(d, TileDataType_E8M0, TileLayout_RowMajor, 1, 3);

    TCVT(d, x);
    assert TileText(d) == "[[2, 0.25, nan]]";
    _TileAttributes.rounding = TileRounding_RDN;
    _TileAttributes.saturate = TRUE;
    TCVT(d, x);
    assert TileText(d) == "[[1, 0.25, nan]]";
    return 0;
end;
