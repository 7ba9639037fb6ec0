// PTO-TEST: {"id":"PTO-AVS-TILE-TDEQUANT-001","source":"asl/tile/model/execution/quantization.asl","requirements":["PTO-TILE-TDEQUANT-001"],"kind":"execution","summary":"TDEQUANT subtracts the zero point and then scales","pass_condition":"overflow is infinite even toward zero","related_sources":[]}

func main() => integer
begin
    let (q, d) = (2, 5);
    TileAllocate(q, TileDataType_U8, TileLayout_RowMajor, 1, 3);
    TileWriteRow(q, 0, (0, 128, 255));
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 3);

    TDEQUANT(d, q, 0x3F000000, 128);
    assert TileText(d) == "[[-64, 0, 63.5]]";
    _TileAttributes.rounding = TileRounding_RTZ;
    TDEQUANT(d, q, 0x7F000000, 128);
    assert TileText(d) == "[[-inf, 0, inf]]";
    return 0;
end;
