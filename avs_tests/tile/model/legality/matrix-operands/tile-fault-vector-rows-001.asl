// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-ROWS-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-VECTOR-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"fault","summary":"The TGEMV forms refuse an A of two rows","pass_condition":"operands that suit TMATMUL give TileFault_NotVector and leave D undefined","related_sources":["asl/tile/model/execution/cube.asl","asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    let (a, b, c, bias, d) = (1, 2, 3, 4, 5);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    TileFill(c, 10);
    TileAllocate(bias, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileFill(bias, 100);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TGEMV(d, a, b);
    assert _TileFault.cause == TileFault_NotVector;
    assert _TileFault.tile == a;

    TGEMV_BIAS(d, a, b, bias);
    assert _TileFault.cause == TileFault_NotVector;
    assert _TileFault.tile == a;

    TGEMV_ACC(d, c, a, b);
    assert _TileFault.cause == TileFault_NotVector;
    assert _TileFault.tile == a;

    assert TileText(d) == "[[?, ?], [?, ?]]";
    return 0;
end;
