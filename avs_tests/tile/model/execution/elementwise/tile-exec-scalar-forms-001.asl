// PTO-TEST: {"id":"PTO-AVS-TILE-SCALAR-FORMS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-SCALAR-FORMS-001"],"kind":"execution","summary":"A scalar is a code, and the right operand","pass_condition":"each form with 2, whatever lies above its 16 bits","related_sources":[]}

func main() => integer
begin
    let (x, d) = (2, 5);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, -6));
    TileWriteRow(x, 1, (3, 2));
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 2, 2);
    let two = 0xABCD_4000;

    TADDS(d, x, two);
    assert TileText(d) == "[[3, -4], [5, 4]]";
    TSUBS(d, x, two);
    assert TileText(d) == "[[-1, -8], [1, 0]]";
    TMULS(d, x, two);
    assert TileText(d) == "[[2, -12], [6, 4]]";
    TDIVS(d, x, two);
    assert TileText(d) == "[[0.5, -3], [1.5, 1]]";
    TMAXS(d, x, two);
    assert TileText(d) == "[[2, 2], [3, 2]]";
    TMINS(x, x, two);
    assert TileText(x) == "[[1, -6], [2, 2]]";
    return 0;
end;
