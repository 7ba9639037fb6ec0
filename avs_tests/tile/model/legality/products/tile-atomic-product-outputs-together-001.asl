// PTO-TEST: {"id":"PTO-AVS-TILE-PRODUCT-OUTPUTS-TOGETHER-001","source":"asl/tile/model/legality/products.asl","requirements":["PTO-TILE-FAULT-ATOMIC-001","PTO-CUBE-CHECK-ORDER-001"],"kind":"atomicity","summary":"No output is written if the last one is illegal","pass_condition":"D and the row maxima keep their contents","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d, row_max, group_max) = (1, 3, 7, 12, 13);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(d, 7);
    TileAllocate(row_max, TileDataType_FP32, TileLayout_RowMajor, 1, 1);
    TileFill(row_max, 8);
    TileAllocate(group_max, TileDataType_FP32, TileLayout_RowMajor, 1, 2);
    _TileCube.row_maxima = TileUse(row_max);
    _TileCube.group_maxima = TileUse(group_max);
    _TileCube.group_columns = 8;

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_MatrixShape && _TileFault.tile == group_max;
    assert TileText(d) == "[[7]]";
    assert TileText(row_max) == "[[8]]";
    return 0;
end;
