// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-E4M3-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"boundary","summary":"TADD in E4M3 overflows to NaN","pass_condition":"464 is a tie that stays at 448","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_E4M3, TileLayout_RowMajor, 1, 3);
    TileWriteRow(x, 0, (448, 448, 16));
    TileAllocate(y, TileDataType_E4M3, TileLayout_RowMajor, 1, 3);
    TileWriteRow(y, 0, (16, 32, 3));
    TileAllocate(d, TileDataType_E4M3, TileLayout_RowMajor, 1, 3);

    TADD(d, x, y);

    assert TileText(d) == "[[448, nan, 20]]";
    return 0;
end;
