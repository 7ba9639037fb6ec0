// PTO-TEST: {"id":"PTO-AVS-TILE-PRODUCT-REFUSED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-TILE-FAULT-ATOMIC-001","PTO-CUBE-TGEMV-001","PTO-TILE-DEFINED-SOURCES-001"],"kind":"atomicity","summary":"No form touches D when an operand is refused","pass_condition":"with the last element of B undefined, all six forms fault and every tile keeps its contents","related_sources":["asl/tile/model/definedness/elements.asl","asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 2, 3, 4, 5);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileFill(c, 10);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileFill(bias, 100);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileFill(d, 7);
    TileUndefine(b, 1, 1);

    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    TMATMUL_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    TGEMV(d, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    TGEMV_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    TGEMV_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_Undefined;
    assert _TileFault.tile == b;
    assert TileText(d) == "[[7, 7]]";

    assert TileText(a) == "[[1, 1]]";
    assert TileText(b) == "[[1, 1], [1, ?]]";
    assert TileText(c) == "[[10, 10]]";
    assert TileText(bias) == "[[100, 100]]";
    return 0;
end;
