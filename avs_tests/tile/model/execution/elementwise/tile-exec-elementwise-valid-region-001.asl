// PTO-TEST: {"id":"PTO-AVS-TILE-ELEMENTWISE-VALID-REGION-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001","PTO-TILE-MATCHING-OPERANDS-001"],"kind":"execution","summary":"Only valid regions have to match","pass_condition":"a 2 x 2 corner of a 3 x 3 tile adds to a 2 x 2 tile","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 3, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, 6));
    TileWriteRow(x, 2, (7, 8, 9));
    TileSetValidRegion(x, 2, 2);
    TileAllocate(y, TileDataType_U8, TileLayout_RowMajor, 2, 2);
    TileFill(y, 10);
    TileAllocate(d, TileDataType_U8, TileLayout_RowMajor, 2, 2);

    TADD(d, x, y);

    assert TileText(d) == "[[11, 12], [14, 15]]";
    return 0;
end;
