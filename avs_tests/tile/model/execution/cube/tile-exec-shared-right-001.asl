// PTO-TEST: {"id":"PTO-AVS-TILE-SHARED-RIGHT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SHARED-001"],"kind":"execution","summary":"B may be Shared","pass_condition":"D is [[58, 64], [139, 154]], as it is for Local factors","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(a, 0, (1, 2, 3));
    TileWriteRow(a, 1, (4, 5, 6));
    TileAllocateShared(b, TileDataType_S8, 3, 2);
    TileWriteRow(b, 0, (7, 8));
    TileWriteRow(b, 1, (9, 10));
    TileWriteRow(b, 2, (11, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert TileText(d) == "[[58, 64], [139, 154]]";
    assert TileText(b) == "[[7, 8], [9, 10], [11, 12]]";
    return 0;
end;
