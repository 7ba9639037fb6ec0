// PTO-TEST: {"id":"PTO-AVS-TILE-REARRANGED-TYPES-001","source":"asl/tile/model/execution/rearrangements.asl","requirements":["PTO-TILE-TTRANS-001","PTO-TILE-TINSERT-001","PTO-TILE-TTRI-001","PTO-TILE-TEXPANDS-001"],"kind":"fault","summary":"A rearrangement keeps its type, and writes nothing if it is refused","pass_condition":"each tile of another type or shape leaves D undefined","related_sources":[]}

func main() => integer
begin
    let (x, other, d, turned) = (2, 5, 8, 11);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(x, 0, (1, 2));
    TileAllocate(other, TileDataType_U16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(other, 0, (1, 2));
    TileAllocate(d, TileDataType_S16, TileLayout_RowMajor, 2, 2);
    TileAllocate(turned, TileDataType_S16, TileLayout_ColumnMajor, 2, 1);

    TTRANS(d, x);
    assert _TileFault.cause == TileFault_NotTransposed && _TileFault.tile == d;
    TTRANS(turned, other);
    assert _TileFault.cause == TileFault_TypeMismatch && _TileFault.tile == turned;
    TINSERT(x, x, other, 0, 0);
    assert _TileFault.cause == TileFault_TypeMismatch && _TileFault.tile == x;
    TINSERT(x, other, x, 0, 0);
    assert _TileFault.cause == TileFault_TypeMismatch && _TileFault.tile == x;
    TEXPANDS(turned, 1);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == turned;
    TTRI(turned, FALSE, 0);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == turned;
    assert TileText(turned) == "[[?], [?]]" && TileText(d) == "[[?, ?], [?, ?]]";
    TTRI(d, FALSE, 0);
    assert TileText(d) == "[[1, 0], [1, 1]]";
    return 0;
end;
