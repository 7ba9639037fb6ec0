// PTO-TEST: {"id":"PTO-AVS-TILE-FUNCTION-SPECIALS-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-FUNCTIONS-001"],"kind":"boundary","summary":"The functions of zero, infinity and a negative number","pass_condition":"as IEEE 754 has them","related_sources":[]}

func main() => integer
begin
    let (x, d) = (2, 5);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileWriteValue(x, 0, 0, NumZero(TRUE));
    TileWriteValue(x, 0, 1, NumInfinity(FALSE));
    TileWriteInteger(x, 0, 2, -1);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 3);

    TLOG(d, x);
    assert TileText(d) == "[[-inf, inf, nan]]";
    TRECIP(d, x);
    assert TileText(d) == "[[-inf, 0, -1]]";
    TSQRT(d, x);
    assert TileText(d) == "[[-0, inf, nan]]";
    TRSQRT(d, x);
    assert TileText(d) == "[[-inf, 0, nan]]";
    return 0;
end;
