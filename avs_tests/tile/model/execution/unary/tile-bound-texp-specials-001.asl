// PTO-TEST: {"id":"PTO-AVS-TILE-TEXP-SPECIALS-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-TEXP-001"],"kind":"boundary","summary":"TEXP overflows, underflows and passes special values","pass_condition":"12 gives infinity in FP16, and -18 zero","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileWriteInteger(x, 0, 0, 12);
    TileWriteInteger(x, 0, 1, -18);
    TileWriteValue(x, 0, 2, NumZero(TRUE));
    TileWriteValue(x, 1, 0, NumInfinity(FALSE));
    TileWriteValue(x, 1, 1, NumInfinity(TRUE));
    TileWriteValue(x, 1, 2, NumNaN());

    TEXP(x, x);

    assert TileText(x) == "[[inf, 0, 1], [inf, 0, nan]]";
    return 0;
end;
