// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-NARROWS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"TCVT between floats rounds to nearest even by default","pass_condition":"ties follow the rounding attribute","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (257, 259, -257));
    TileAllocate(d, TileDataType_BF16, TileLayout_RowMajor, 1, 3);

    TCVT(d, x);
    assert TileText(d) == "[[256, 260, -256]]";
    _TileAttributes.rounding = TileRounding_RTZ;
    TCVT(d, x);
    assert TileText(d) == "[[256, 258, -256]]";
    _TileAttributes.rounding = TileRounding_RDN;
    TCVT(d, x);
    assert TileText(d) == "[[256, 258, -258]]";
    return 0;
end;
