// PTO-TEST: {"id":"PTO-AVS-TILE-TQUANT-001","source":"asl/tile/model/execution/quantization.asl","requirements":["PTO-TILE-TQUANT-001"],"kind":"execution","summary":"TQUANT rounds after it adds the zero point, and wraps unless it saturates","pass_condition":"1 * 0.5 + 1 goes to 2, and 201 to -55 or 127","related_sources":[]}

func main() => integer
begin
    let (x, d) = (2, 5);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 3, 400));
    TileWriteValue(x, 1, 0, NumInfinity(FALSE));
    TileWriteValue(x, 1, 1, NumInfinity(TRUE));
    TileWriteValue(x, 1, 2, NumNaN());
    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 2, 3);
    let half = 0x3F000000;

    TQUANT(d, x, half, 1);
    assert TileText(d) == "[[2, 2, -55], [127, -128, 0]]";
    _TileAttributes.saturate = TRUE;
    _TileAttributes.rounding = TileRounding_RTZ;
    TQUANT(d, x, half, 1);
    assert TileText(d) == "[[1, 2, 127], [127, -128, 0]]";
    return 0;
end;
