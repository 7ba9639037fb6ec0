// PTO-TEST: {"id":"PTO-AVS-TILE-COMPARISON-SOURCES-001","source":"asl/tile/model/execution/predicates.asl","requirements":["PTO-TILE-TCMP-001","PTO-TILE-TSEL-001","PTO-TILE-VALID-CODES-001"],"kind":"fault","summary":"Comparing and selecting check each source, and write nothing if one is refused","pass_condition":"D stays undefined, and only selecting takes any bits","related_sources":[]}

func main() => integer
begin
    let (x, odd, u, mask, p) = (2, 5, 8, 11, 14);
    TileAllocate(x, TileDataType_TF32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (1, 2));
    TileAllocate(odd, TileDataType_TF32, TileLayout_RowMajor, 1, 2);
    TileWriteBits(odd, 0, 0, 0x3F800001);
    TileWriteInteger(odd, 0, 1, 2);
    TileAllocate(u, TileDataType_TF32, TileLayout_RowMajor, 1, 2);
    TileAllocate(mask, TileDataType_Predicate, TileLayout_RowMajor, 1, 2);
    TileWriteRow(mask, 0, (0, 1));
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 1, 2);

    TCMP(p, u, x, TileComparison_EQ);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    TCMP(p, x, odd, TileComparison_EQ);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == odd;
    TCMPS(p, odd, 0, TileComparison_EQ);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == odd;
    TCMPS(p, x, 1, TileComparison_EQ);
    assert _TileFault.cause == TileFault_Encoding && _TileFault.tile == x;
    assert TileText(p) == "[[?, ?]]";
    TCMP(p, x, x, TileComparison_EQ);
    assert TileText(p) == "[[1, 1]]";

    TSEL(x, mask, u, x);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    TSEL(x, mask, x, u);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    TSELS(x, mask, u, 0);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == u;
    assert TileText(x) == "[[1, 2]]";
    TSEL(u, mask, x, odd);
    assert TileReadBits(u, 0, 0) == 0x3F800001;
    TSELS(u, mask, odd, 0);
    assert TileText(u) == "[[0, 2]]";
    return 0;
end;
