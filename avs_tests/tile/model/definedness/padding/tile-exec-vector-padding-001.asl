// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-PADDING-001","source":"asl/tile/model/definedness/padding.asl","requirements":["PTO-TILE-PADDING-001"],"kind":"execution","summary":"The vector operations pad, except those that the clause lists","pass_condition":"Max padding gives 127 beside each result but TTRANS's","related_sources":[]}

func main() => integer
begin
    let (x, p, d) = (2, 5, 8);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TileWriteInteger(x, 0, 0, 3);
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 1, 1);
    TileWriteInteger(p, 0, 0, 0);
    _TileAttributes.padding = TilePadding_Max;

    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(d, 1, 1);
    TSELS(d, p, x, 4);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[4, 127]]";

    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(d, 1, 1);
    TEXTRACT(d, x, 0, 0);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[3, 127]]";

    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(d, 1, 1);
    TEXPANDS(d, 5);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[5, 127]]";

    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(d, 1, 1);
    TCOLSUM(d, x);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[3, 127]]";

    TileAllocate(d, TileDataType_S8, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(d, 1, 1);
    TROWEXPAND(d, x);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[3, 127]]";

    TileSetValidRegion(d, 1, 1);
    TTRANS(d, x);
    TileSetValidRegion(d, 1, 2);
    assert TileText(d) == "[[3, ?]]";
    return 0;
end;
