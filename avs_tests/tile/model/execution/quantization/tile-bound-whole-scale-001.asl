// PTO-TEST: {"id":"PTO-AVS-TILE-WHOLE-SCALE-001","source":"asl/tile/model/execution/quantization.asl","requirements":["PTO-TILE-TQUANT-001","PTO-TILE-TDEQUANT-001","PTO-TILE-QUANTIZATION-OPERANDS-001"],"kind":"boundary","summary":"Every bit of a scale counts, and a refusal writes nothing","pass_condition":"1 + 2^-23 takes 0.5 past the tie, and comes back from 1 exactly","related_sources":[]}

func main() => integer
begin
    let (x, q, turned) = (2, 5, 8);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileWriteReal(x, 0, 0, 0.5);
    TileAllocate(q, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TileAllocate(turned, TileDataType_S8, TileLayout_ColumnMajor, 1, 1);
    let scale = 0x3F800001;

    TQUANT(turned, x, scale, 0);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == turned;
    assert TileText(turned) == "[[?]]";
    TQUANT(q, x, scale, 0);
    assert TileText(q) == "[[1]]";
    TDEQUANT(x, q, 0, 0);
    assert _TileFault.cause == TileFault_Quantization && _TileFault.tile == q;
    assert TileText(x) == "[[0.5]]";
    TDEQUANT(x, q, scale, 0);
    assert TileReadBits(x, 0, 0) == scale;
    return 0;
end;
