// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-TRUNCATES-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"TCVT to an integer truncates by default","pass_condition":"2.75 gives 2, or 3 with RNE","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileWriteReal(x, 0, 0, 2.75);
    TileWriteReal(x, 0, 1, -2.75);
    TileWriteReal(x, 0, 2, 3.5);
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 3);

    TCVT(d, x);
    assert TileText(d) == "[[2, -2, 3]]";
    _TileAttributes.rounding = TileRounding_RNE;
    TCVT(d, x);
    assert TileText(d) == "[[3, -3, 4]]";
    return 0;
end;
