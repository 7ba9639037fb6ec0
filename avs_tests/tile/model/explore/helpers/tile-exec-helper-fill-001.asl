// PTO-TEST: {"id":"PTO-AVS-TILE-HELPER-FILL-001","source":"asl/tile/model/explore/helpers.asl","requirements":["PTO-TILE-HELPER-WRITES-001"],"kind":"execution","summary":"TileFill writes the valid region and nothing else","pass_condition":"the region holds the value, the rest is undefined, and a value that does not fit is refused","related_sources":[]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 3, 3);
    TileSetValidRegion(5, 2, 2);

    TileFill(5, -4);
    assert _TileFault.cause == TileFault_None;

    TileFill(5, 1000);
    assert _TileFault.cause == TileFault_ValueRange;
    assert _TileFault.tile == 5;

    TileSetValidRegion(5, 3, 3);
    assert TileText(5) == "[[-4, -4, ?], [-4, -4, ?], [?, ?, ?]]";
    return 0;
end;
