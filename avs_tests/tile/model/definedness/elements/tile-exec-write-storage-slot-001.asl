// PTO-TEST: {"id":"PTO-AVS-TILE-WRITE-STORAGE-SLOT-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-WRITE-001","PTO-TILE-ELEMENT-ENCODING-001","PTO-TILE-LAYOUT-LINEAR-001"],"kind":"execution","summary":"A write lands in the slot that the layout gives","pass_condition":"element (0, 2) of a 2 x 3 ColumnMajor tile is slot 4 of both the storage and the mask","related_sources":["asl/tile/model/numeric/data-types.asl","asl/tile/model/shape/layouts.asl"]}

func main() => integer
begin
    TileAllocate(0, TileDataType_S8, TileLayout_ColumnMajor, 2, 3);

    TileWriteInteger(0, 0, 2, -2);

    assert UInt(_Tiles[[0]].elements[[4]]) == 0xFE;
    assert UInt(_Tiles[[0]].defined) == 2^4;
    return 0;
end;
