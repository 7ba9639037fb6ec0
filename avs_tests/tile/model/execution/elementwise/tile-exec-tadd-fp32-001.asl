// PTO-TEST: {"id":"PTO-AVS-TILE-TADD-FP32-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TADD-001"],"kind":"execution","summary":"TADD adds element by element","pass_condition":"1 + 1 is 2, and cancellation gives +0","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 2, 2);
    TileWriteInteger(x, 0, 0, 1);
    TileWriteReal(x, 0, 1, 2.5);
    TileWriteRow(x, 1, (-3, 4));
    TileAllocate(y, TileDataType_FP32, TileLayout_RowMajor, 2, 2);
    TileWriteInteger(y, 0, 0, 1);
    TileWriteReal(y, 0, 1, 0.25);
    TileWriteRow(y, 1, (3, -40));
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 2, 2);

    TADD(d, x, y);

    assert TileText(d) == "[[2, 2.75], [0, -36]]";
    return 0;
end;
