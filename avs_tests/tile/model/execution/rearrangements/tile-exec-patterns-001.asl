// PTO-TEST: {"id":"PTO-AVS-TILE-PATTERNS-001","source":"asl/tile/model/execution/rearrangements.asl","requirements":["PTO-TILE-TEXPANDS-001","PTO-TILE-TTRI-001"],"kind":"execution","summary":"TEXPANDS fills a tile, and TTRI a triangle of it","pass_condition":"the diagonal moves the triangle to the right","related_sources":[]}

func main() => integer
begin
    let (d, b, n) = (2, 5, 8);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileAllocate(b, TileDataType_BF16, TileLayout_RowMajor, 1, 1);
    TileAllocate(n, TileDataType_E8M0, TileLayout_RowMajor, 1, 1);

    TEXPANDS(d, 0x1_C000);
    assert TileText(d) == "[[-2, -2, -2], [-2, -2, -2]]";
    assert TileReadBits(d, 1, 2) == 0xC000;
    TTRI(d, FALSE, 0);
    assert TileText(d) == "[[1, 0, 0], [1, 1, 0]]";
    TTRI(d, FALSE, -1);
    assert TileText(d) == "[[0, 0, 0], [1, 0, 0]]";
    TTRI(d, TRUE, 1);
    assert TileText(d) == "[[0, 1, 1], [0, 0, 1]]";
    TTRI(b, FALSE, 0);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == b;
    TEXPANDS(n, 0);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == n;
    return 0;
end;
