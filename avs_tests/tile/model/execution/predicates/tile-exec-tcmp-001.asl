// PTO-TEST: {"id":"PTO-AVS-TILE-TCMP-001","source":"asl/tile/model/execution/predicates.asl","requirements":["PTO-TILE-TCMP-001","PTO-TILE-PREDICATE-OPERAND-001"],"kind":"execution","summary":"The six comparisons of less, equal, greater and unordered","pass_condition":"the zeros are equal, and a NaN is only unequal","related_sources":[]}

func main() => integer
begin
    let (x, y, p) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 4);
    TileWriteInteger(x, 0, 0, -1);
    TileWriteValue(x, 0, 1, NumZero(TRUE));
    TileWriteInteger(x, 0, 2, 1);
    TileWriteValue(x, 0, 3, NumNaN());
    TileAllocate(y, TileDataType_FP32, TileLayout_RowMajor, 1, 4);
    TileWriteRow(y, 0, (0, 0, 0, 0));
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 1, 4);

    TCMP(p, x, y, TileComparison_EQ);
    assert TileText(p) == "[[0, 1, 0, 0]]";
    TCMP(p, x, y, TileComparison_NE);
    assert TileText(p) == "[[1, 0, 1, 1]]";
    TCMP(p, x, y, TileComparison_LT);
    assert TileText(p) == "[[1, 0, 0, 0]]";
    TCMP(p, x, y, TileComparison_LE);
    assert TileText(p) == "[[1, 1, 0, 0]]";
    TCMP(p, x, y, TileComparison_GT);
    assert TileText(p) == "[[0, 0, 1, 0]]";
    TCMP(p, x, y, TileComparison_GE);
    assert TileText(p) == "[[0, 1, 1, 0]]";
    TCMPS(p, x, 0x3F800000, TileComparison_LT);
    assert TileText(p) == "[[1, 1, 0, 0]]";
    return 0;
end;
