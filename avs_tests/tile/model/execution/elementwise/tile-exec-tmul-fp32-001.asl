// PTO-TEST: {"id":"PTO-AVS-TILE-TMUL-FP32-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-TMUL-001"],"kind":"execution","summary":"TMUL multiplies element by element","pass_condition":"2 * 3 is 6, and 0 * -2 is -0","related_sources":[]}

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 2, 2);
    TileWriteInteger(x, 0, 0, 2);
    TileWriteReal(x, 0, 1, -1.5);
    TileWriteRow(x, 1, (0, 7));
    TileAllocate(y, TileDataType_FP32, TileLayout_RowMajor, 2, 2);
    TileWriteInteger(y, 0, 0, 3);
    TileWriteReal(y, 0, 1, 0.5);
    TileWriteRow(y, 1, (-2, 7));
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 2, 2);

    TMUL(d, x, y);

    assert TileText(d) == "[[6, -0.75], [-0, 49]]";
    return 0;
end;
