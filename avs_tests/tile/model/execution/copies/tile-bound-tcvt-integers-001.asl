// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-INTEGERS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"TCVT between integers wraps or saturates","pass_condition":"18 gives 2 or 15","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (18, -1, 7));
    TileAllocate(d, TileDataType_U4X2, TileLayout_RowMajor, 1, 3);

    TCVT(d, x);
    assert TileText(d) == "[[2, 15, 7]]";
    _TileAttributes.saturate = TRUE;
    TCVT(d, x);
    assert TileText(d) == "[[15, 0, 7]]";
    return 0;
end;
