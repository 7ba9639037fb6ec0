// PTO-TEST: {"id":"PTO-AVS-TILE-QUANTIZATION-001","source":"asl/tile/model/execution/quantization.asl","requirements":["PTO-TILE-QUANTIZATION-OPERANDS-001"],"kind":"fault","summary":"Types, scales and zero points that quantising refuses","pass_condition":"the scale is positive and finite, and the zero point fits the bytes","related_sources":[]}

func main() => integer
begin
    let (x, q, short) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (1, 2));
    TileAllocate(q, TileDataType_U8, TileLayout_RowMajor, 1, 2);
    TileWriteRow(q, 0, (1, 2));
    TileAllocate(short, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    let one = 0x3F800000;

    TQUANT(q, q, one, 0);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == q;
    TQUANT(x, x, one, 0);
    assert _TileFault.cause == TileFault_QuantizedType && _TileFault.tile == x;
    TDEQUANT(q, q, one, 0);
    assert _TileFault.cause == TileFault_QuantizedType && _TileFault.tile == q;
    TQUANT(short, x, one, 0);
    assert _TileFault.cause == TileFault_RegionMismatch && _TileFault.tile == short;
    TQUANT(q, x, 0, 0);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    TQUANT(q, x, 0xBF800000, 0);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    TQUANT(q, x, 0x7F800000, 0);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    TQUANT(q, x, one, -1);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    TDEQUANT(x, q, one, 256);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    _TileAttributes.saturate = TRUE;
    TDEQUANT(x, q, one, 0);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    return 0;
end;
