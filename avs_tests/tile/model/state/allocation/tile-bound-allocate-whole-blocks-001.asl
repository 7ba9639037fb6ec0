// PTO-TEST: {"id":"PTO-AVS-TILE-ALLOCATE-WHOLE-BLOCKS-001","source":"asl/tile/model/state/allocation.asl","requirements":["PTO-TILE-ALLOCATE-001"],"kind":"boundary","summary":"The shape is the valid region rounded up to whole blocks","pass_condition":"an exact fit is kept, and one element more adds a block","related_sources":[]}

func CheckShape(layout: TileLayout, asked: (integer, integer), rounded: (integer, integer))
begin
    TileAllocate(0, TileDataType_S8, layout, asked.item0, asked.item1);
    let descriptor = _Tiles[[0]].descriptor;
    assert descriptor.valid_rows == asked.item0 && descriptor.valid_columns == asked.item1;
    assert descriptor.rows == rounded.item0 && descriptor.columns == rounded.item1;
end;

func main() => integer
begin
    CheckShape(TileLayout_ZN, (16, 32), (16, 32));
    CheckShape(TileLayout_ZN, (17, 32), (32, 32));
    CheckShape(TileLayout_NZ, (16, 33), (16, 64));
    CheckShape(TileLayout_CUBE_M16, (1, 1), (16, 8));
    CheckShape(TileLayout_CUBE_M32, (3, 5), (32, 8));
    CheckShape(TileLayout_CUBE_N8, (17, 9), (32, 16));
    return 0;
end;
