// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-FP4-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"TCVT to FP4 always saturates","pass_condition":"2.5 and 0.25 are ties, and -100 gives -6","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 4);
    TileWriteReal(x, 0, 0, 2.5);
    TileWriteInteger(x, 0, 1, -100);
    TileWriteReal(x, 0, 2, 0.25);
    TileWriteValue(x, 0, 3, NumNaN());
    TileAllocate(d, TileDataType_E2M1X2, TileLayout_RowMajor, 1, 4);

    TCVT(d, x);
    assert TileText(d) == "[[2, -6, 0, 0]]";
    return 0;
end;
