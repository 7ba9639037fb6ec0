// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-WRAPS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"boundary","summary":"TADD wraps integers","pass_condition":"127 + 1 is -128","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (127, -128, 5));
    TileAllocate(y, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    TileWriteRow(y, 0, (1, -1, -7));
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    _TileAttributes.saturate = TRUE;

    TADD(d, x, y);

    assert TileText(d) == "[[-128, 127, -2]]";
    return 0;
end;
