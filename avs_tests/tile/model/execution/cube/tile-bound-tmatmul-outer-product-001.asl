// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-OUTER-PRODUCT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-SHAPES-001"],"kind":"boundary","summary":"A column times a row is their outer product","pass_condition":"with K = 1, D[m, n] is A[m, 0] * B[0, n]","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 3, 1);
    TileWriteInteger(a, 0, 0, 1);
    TileWriteInteger(a, 1, 0, -2);
    TileWriteInteger(a, 2, 0, 3);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 4);
    TileWriteRow(b, 0, (4, 5, -6, 7));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 3, 4);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[4, 5, -6, 7], [-8, -10, 12, -14], [12, 15, -18, 21]]";
    return 0;
end;
