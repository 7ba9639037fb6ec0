// PTO-TEST: {"id":"PTO-AVS-TILE-REARRANGEMENTS-001","source":"asl/tile/model/execution/rearrangements.asl","requirements":["PTO-TILE-TTRANS-001","PTO-TILE-TINSERT-001","PTO-TILE-PARTS-001","PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"A rearrangement needs room, and no cube layout","pass_condition":"each edge of the whole is a limit","related_sources":[]}

func main() => integer
begin
    let (x, part, d, cube, h) = (2, 5, 8, 11, 14);
    TileAllocate(x, TileDataType_S16, TileLayout_RowMajor, 2, 3);
    TileWriteRow(x, 0, (1, 2, 3));
    TileWriteRow(x, 1, (4, 5, 6));
    TileAllocate(part, TileDataType_S16, TileLayout_RowMajor, 1, 2);
    TileWriteRow(part, 0, (7, 8));
    TileAllocate(d, TileDataType_S16, TileLayout_ColumnMajor, 2, 3);
    TileAllocate(cube, TileDataType_S16, TileLayout_CUBE_N8, 3, 2);
    TileAllocate(h, TileDataType_HiF4X2, TileLayout_RowMajor, 1, 1);

    TTRANS(d, x);
    assert _TileFault.cause == TileFault_NotTransposed && _TileFault.tile == d;
    TTRANS(cube, x);
    assert _TileFault.cause == TileFault_ElementLayout && _TileFault.tile == cube;
    TTRANS(h, h);
    assert _TileFault.cause == TileFault_ElementType && _TileFault.tile == h;
    TEXTRACT(part, d, 0, 0);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == d;
    TEXTRACT(part, x, 2, 0);
    assert _TileFault.cause == TileFault_Offset && _TileFault.tile == part;
    TEXTRACT(part, x, 0, 2);
    assert _TileFault.cause == TileFault_Offset && _TileFault.tile == part;
    TEXTRACT(part, x, -1, 0);
    assert _TileFault.cause == TileFault_Offset && _TileFault.tile == part;
    TINSERT(x, x, part, 0, -1);
    assert _TileFault.cause == TileFault_Offset && _TileFault.tile == part;
    TINSERT(d, x, part, 0, 0);
    assert _TileFault.cause == TileFault_NotAlike && _TileFault.tile == d;
    TINSERT(part, x, part, 0, 0);
    assert _TileFault.cause == TileFault_NotAlike && _TileFault.tile == part;
    TINSERT(x, d, part, 0, 0);
    assert _TileFault.cause == TileFault_Undefined && _TileFault.tile == d;
    return 0;
end;
