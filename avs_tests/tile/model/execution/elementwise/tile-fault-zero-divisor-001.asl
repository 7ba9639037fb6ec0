// PTO-TEST: {"id":"PTO-AVS-TILE-ZERO-DIVISOR-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TDIV-001","PTO-TILE-SCALAR-FORMS-001"],"kind":"fault","summary":"No integer is divided by zero","pass_condition":"the last element, or the scalar's low byte, is refused","related_sources":[]}

func main() => integer
begin
    let (x, y, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteRow(x, 1, (3, 4));
    TileAllocate(y, TileDataType_U8, TileLayout_RowMajor, 2, 2);
    TileWriteRow(y, 0, (1, 1));
    TileWriteRow(y, 1, (1, 0));
    TileAllocate(d, TileDataType_U8, TileLayout_RowMajor, 2, 2);

    TDIV(d, x, y);
    assert _TileFault.cause == TileFault_ZeroDivisor && _TileFault.tile == y;
    TDIVS(d, x, 256);
    assert _TileFault.cause == TileFault_ZeroDivisor && _TileFault.tile == x;
    assert TileText(d) == "[[?, ?], [?, ?]]";
    TDIV(d, y, x);
    assert TileText(d) == "[[1, 0], [0, 0]]";
    TMULS(d, x, 0);
    assert TileText(d) == "[[0, 0], [0, 0]]";
    return 0;
end;
