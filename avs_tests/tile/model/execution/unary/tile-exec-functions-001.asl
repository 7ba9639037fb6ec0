// PTO-TEST: {"id":"PTO-AVS-TILE-FUNCTIONS-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-FUNCTIONS-001"],"kind":"execution","summary":"TLOG, TRECIP, TSQRT and TRSQRT round once","pass_condition":"the FP16 values nearest ln 2, ln 4, and the root of 2 and of a half","related_sources":[]}

func main() => integer
begin
    let (x, d) = (2, 5);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (1, 2, 4));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 3);

    TLOG(d, x);
    assert TileText(d) == "[[0, 0.693359375, 1.38671875]]";
    TRECIP(d, x);
    assert TileText(d) == "[[1, 0.5, 0.25]]";
    TSQRT(d, x);
    assert TileText(d) == "[[1, 1.4140625, 2]]";
    TRSQRT(d, x);
    assert TileText(d) == "[[1, 0.70703125, 0.5]]";
    return 0;
end;
