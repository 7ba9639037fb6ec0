// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-OPERANDS-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-VECTOR-OPERAND-001","PTO-TILE-REDUCTIONS-001","PTO-TILE-EXPANSIONS-001","PTO-TILE-BROADCASTS-001"],"kind":"fault","summary":"A vector has one number for each line, and is not the source of its reduction","pass_condition":"each wrong vector is blamed","related_sources":[]}

func main() => integer
begin
    let (x, r, c, u) = (2, 5, 8, 11);
    TileAllocate(x, TileDataType_S32, TileLayout_RowMajor, 2, 2);
    TileWriteRow(x, 0, (1, 2));
    TileWriteRow(x, 1, (3, 4));
    TileAllocate(r, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    TileWriteInteger(r, 0, 0, 1);
    TileWriteInteger(r, 1, 0, 0);
    TileAllocate(c, TileDataType_S32, TileLayout_RowMajor, 1, 2);
    TileAllocate(u, TileDataType_U32, TileLayout_RowMajor, 2, 1);

    TROWSUM(x, x);
    assert _TileFault.cause == TileFault_VectorShape && _TileFault.tile == x;
    TCOLSUM(x, x);
    assert _TileFault.cause == TileFault_VectorShape && _TileFault.tile == x;
    TROWSUM(u, x);
    assert _TileFault.cause == TileFault_TypeMismatch && _TileFault.tile == u;
    TROWSUM(r, r);
    assert _TileFault.cause == TileFault_InPlace && _TileFault.tile == r;
    TCOLEXPANDADD(x, x, r);
    assert _TileFault.cause == TileFault_VectorShape && _TileFault.tile == r;
    TCOLEXPANDADD(x, x, c);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == c;
    TCOLEXPAND(x, c);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == c;
    TROWEXPANDADD(c, x, r);
    assert _TileFault.cause == TileFault_RegionMismatch && _TileFault.tile == c;
    TROWEXPANDDIV(x, x, r);
    assert _TileFault.cause == TileFault_ZeroDivisor && _TileFault.tile == r;
    assert TileText(x) == "[[1, 2], [3, 4]]";
    return 0;
end;
