// PTO-TEST: {"id":"PTO-AVS-TILE-TMUL-WRAPS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TMUL-001"],"kind":"boundary","summary":"TMUL keeps the low bits of an integer product","pass_condition":"300 * 300 is 90000 - 65536","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (300, -7));
    TileAllocate(y, TileDataType_S16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(y, 0, (300, 6));
    TileAllocate(d, TileDataType_S16, TileLayout_RowMajor, 1, 2);

    TMUL(d, x, y);

    assert TileText(d) == "[[24464, -42]]";
    return 0;
end;
