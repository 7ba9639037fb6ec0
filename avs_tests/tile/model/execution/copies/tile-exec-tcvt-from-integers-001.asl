// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-FROM-INTEGERS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-001","PTO-TILE-CONTROLS-001"],"kind":"execution","summary":"TCVT from an integer rounds to nearest even","pass_condition":"-70000 overflows FP16 unless it saturates","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (2051, -70000));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 2);

    TCVT(d, x);
    assert TileText(d) == "[[2052, -inf]]";
    _TileAttributes.saturate = TRUE;
    TCVT(d, x);
    assert TileText(d) == "[[2052, -65504]]";
    return 0;
end;
