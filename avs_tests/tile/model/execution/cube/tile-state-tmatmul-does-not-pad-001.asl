// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-DOES-NOT-PAD-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-OUTPUTS-001"],"kind":"state-transition","summary":"A product ignores the padding attribute","pass_condition":"the rest of D stays undefined","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 2);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 3);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    _TileAttributes.padding = TilePadding_Zero;

    TMATMUL(d, a, b);

    TileSetValidRegion(d, 2, 2);
    assert TileText(d) == "[[6, ?], [?, ?]]";
    return 0;
end;
