// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-WIDE-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"boundary","summary":"TADD keeps all 64 bits","pass_condition":"2^60 + 3 is exact, and the top wraps","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_U64, TileLayout_RowMajor, 1, 2);
    TileWriteInteger(x, 0, 0, 2^64 - 1);
    TileWriteInteger(x, 0, 1, 2^60 + 1);
    TileAllocate(y, TileDataType_U64, TileLayout_RowMajor, 1, 2);
    TileWriteRow(y, 0, (3, 2));
    TileAllocate(d, TileDataType_U64, TileLayout_RowMajor, 1, 2);

    TADD(d, x, y);

    assert TileText(d) == "[[2, 1152921504606846979]]";
    return 0;
end;
