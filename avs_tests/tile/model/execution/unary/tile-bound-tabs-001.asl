// PTO-TEST: {"id":"PTO-AVS-TILE-TABS-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-TABS-001"],"kind":"boundary","summary":"TABS changes only a sign","pass_condition":"a signalling NaN keeps its payload, and -128 stays","related_sources":[]}

func main() => integer
begin
    let (x, y) = (2, 5);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteInteger(x, 0, 0, -3);
    TileWriteValue(x, 0, 1, NumZero(TRUE));
    TileWriteBits(x, 0, 2, 0xFC01);
    TileAllocate(y, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    TileWriteRow(y, 0, (-128, -5, 7));

    TABS(x, x);
    assert TileText(x) == "[[3, 0, nan]]";
    assert TileReadBits(x, 0, 2) == 0x7C01;
    TABS(y, y);
    assert TileText(y) == "[[-128, 5, 7]]";
    TSQRT(y, y);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == y;
    return 0;
end;
