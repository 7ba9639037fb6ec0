// PTO-TEST: {"id":"PTO-AVS-TILE-WRITE-BITS-RANGE-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-WRITE-001","PTO-TILE-ELEMENT-POSITION-001"],"kind":"boundary","summary":"A code must fit the element","pass_condition":"0 and 15 fit four bits; 16, -1 and a place outside the tile are refused","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_E2M1X2, TileLayout_RowMajor, 1, 2);
    TileWriteBits(x, 0, 0, 16);
    assert _TileFault.cause == TileFault_ValueRange && _TileFault.tile == x;
    TileWriteBits(x, 0, 2, 1);
    assert _TileFault.cause == TileFault_Position;
    TileWriteBits(x, 0, 0, -1);
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileText(x) == "[[?, ?]]";

    TileWriteBits(x, 0, 0, 15);
    TileWriteBits(x, 0, 1, 0);
    assert TileText(x) == "[[-6, 0]]";
    return 0;
end;
