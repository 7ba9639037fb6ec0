// PTO-TEST: {"id":"PTO-AVS-TILE-PREDICATE-PADDING-001","source":"asl/tile/model/execution/predicates.asl","requirements":["PTO-TILE-TCMP-001","PTO-TILE-PADDING-001"],"kind":"boundary","summary":"The greatest Predicate is 1","pass_condition":"Max padding gives 1 beside a false comparison","related_sources":[]}

func main() => integer
begin
    let (x, p) = (2, 5);
    TileAllocate(x, TileDataType_S8, TileLayout_RowMajor, 1, 1);
    TileWriteInteger(x, 0, 0, 3);
    TileAllocate(p, TileDataType_Predicate, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(p, 1, 1);
    _TileAttributes.padding = TilePadding_Max;

    TCMPS(p, x, -1, TileComparison_LT);
    TileSetValidRegion(p, 1, 2);

    assert TileText(p) == "[[0, 1]]";
    return 0;
end;
