// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-INVALID-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"TCVT gives the indefinite integer unless it saturates","pass_condition":"then a NaN gives zero","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteValue(x, 0, 0, NumNaN());
    TileWriteValue(x, 0, 1, NumInfinity(FALSE));
    TileWriteInteger(x, 0, 2, 200);
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 3);

    TCVT(d, x);
    assert TileText(d) == "[[-128, -128, -56]]";
    _TileAttributes.saturate = TRUE;
    TCVT(d, x);
    assert TileText(d) == "[[0, 127, 127]]";
    return 0;
end;
