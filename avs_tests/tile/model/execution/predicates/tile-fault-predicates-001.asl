// PTO-TEST: {"id":"PTO-AVS-TILE-PREDICATES-001","source":"asl/tile/model/execution/predicates.asl","requirements":["PTO-TILE-PREDICATE-OPERAND-001","PTO-TILE-OPERATION-TYPES-001"],"kind":"fault","summary":"Only a Predicate is a mask, and a Predicate is nothing else","pass_condition":"a U8 mask is refused, and so is arithmetic on a Predicate","related_sources":[]}

func main() => integer
begin
    let (x, p, q, c) = (2, 5, 8, 11);
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (1, 0));
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 1, 2);
    TileAllocate(q, TileDataType_Predicate, TileLayout_RowMajor, 1, 1);
    TileAllocate(c, TileDataType_Predicate, TileLayout_ColumnMajor, 1, 2);

    TCMP(x, x, x, TileComparison_EQ);
    assert _TileFault.cause == TileFault_NotPredicate && _TileFault.tile == x;
    TCMPS(c, x, 0, TileComparison_EQ);
    assert _TileFault.cause == TileFault_NotPredicate && _TileFault.tile == c;
    TCMPS(q, x, 0, TileComparison_EQ);
    assert _TileFault.cause == TileFault_RegionMismatch && _TileFault.tile == q;
    TSEL(x, x, x, x);
    assert _TileFault.cause == TileFault_NotPredicate && _TileFault.tile == x;
    TSELS(x, p, x, 0);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == p;
    TileFill(p, 1);
    TSELS(q, p, x, 0);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == q;
    TADD(p, p, p);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == p;
    TCVT(x, p);
    assert _TileFault.cause == TileFault_ConversionPair && _TileFault.tile == x;
    TCVT(p, x);
    assert _TileFault.cause == TileFault_ConversionPair && _TileFault.tile == p;
    TLOAD(p, TileDenseTensor(TileDataType_Predicate, 0, 1, 2), 0, 0);
    assert _TileFault.cause == TileFault_PredicateTransfer && _TileFault.tile == p;
    return 0;
end;
