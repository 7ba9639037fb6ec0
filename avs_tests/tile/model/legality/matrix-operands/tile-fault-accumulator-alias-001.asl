// PTO-TEST: {"id":"PTO-AVS-TILE-ACCUMULATOR-ALIAS-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-DISTINCT-ACCUMULATOR-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"fault","summary":"C cannot be D","pass_condition":"both _ACC forms give TileFault_MatrixAlias and keep D, whether or not it is defined","related_sources":["asl/tile/model/execution/cube.asl","asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 2);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL_ACC(d, d, a, b);
    assert _TileFault.cause == TileFault_MatrixAlias;
    assert _TileFault.tile == d;

    TileFill(d, 7);
    TGEMV_ACC(d, d, a, b);
    assert _TileFault.cause == TileFault_MatrixAlias;
    assert _TileFault.tile == d;
    assert TileText(d) == "[[7, 7]]";
    return 0;
end;
