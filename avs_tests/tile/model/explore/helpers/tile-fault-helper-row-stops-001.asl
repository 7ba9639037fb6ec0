// PTO-TEST: {"id":"PTO-AVS-TILE-HELPER-ROW-STOPS-001","source":"asl/tile/model/explore/helpers.asl","requirements":["PTO-TILE-HELPER-WRITES-001"],"kind":"fault","summary":"TileWriteRow stops at the first value that does not fit","pass_condition":"the fault survives, and nothing from that value on is written","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S4X2, TileLayout_RowMajor, 6, 4);

    TileWriteRow(5, 0, (99, 2));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 0) == "[?, ?, ?, ?]";

    TileWriteRow(5, 1, (99, 2, 3));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 1) == "[?, ?, ?, ?]";

    TileWriteRow(5, 2, (1, 99, 3));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 2) == "[1, ?, ?, ?]";

    TileWriteRow(5, 3, (99, 2, 3, 4));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 3) == "[?, ?, ?, ?]";

    TileWriteRow(5, 4, (1, 99, 3, 4));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 4) == "[1, ?, ?, ?]";

    TileWriteRow(5, 5, (1, 2, 99, 4));
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileRowText(5, 5) == "[1, 2, ?, ?]";
    return 0;
end;
