// PTO-TEST: {"id":"PTO-AVS-TILE-MATRIX-OPERANDS-001","source":"asl/tile/model/execution/reductions.asl","requirements":["PTO-TILE-REDUCTIONS-001","PTO-TILE-BROADCASTS-001","PTO-TILE-EXPANSIONS-001","PTO-TILE-VALID-CODES-001"],"kind":"fault","summary":"Reductions and expansions check their matrix, and only a broadcast takes any bits","pass_condition":"an undefined or ColumnMajor matrix is blamed","related_sources":[]}

func main() => integer
begin
    let (u, turned, wide, odd) = (2, 5, 8, 11);
    TileAllocate(u, TileDataType_TF32, TileLayout_RowMajor, 1, 1);
    TileAllocate(turned, TileDataType_TF32, TileLayout_ColumnMajor, 1, 1);
    TileAllocate(wide, TileDataType_TF32, TileLayout_RowMajor, 1, 2);
    TileAllocate(odd, TileDataType_TF32, TileLayout_RowMajor, 1, 1);
    TileWriteBits(odd, 0, 0, 0x3F800001);

    TROWSUM(odd, u);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    TROWSUM(u, odd);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == odd;
    TROWEXPANDADD(odd, u, odd);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    TROWEXPAND(turned, odd);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == turned;
    TROWEXPAND(u, turned);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == turned;
    TCOLEXPAND(wide, odd);
    assert _TileFault.cause == TileFault_VectorShape && _TileFault.tile == odd;
    TROWEXPAND(wide, odd);
    assert TileText(wide) == "[[1, 1]]";
    TCOLEXPAND(u, odd);
    assert TileReadBits(u, 0, 0) == 0x3F800001;
    return 0;
end;
