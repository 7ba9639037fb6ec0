// PTO-TEST: {"id":"PTO-AVS-TILE-TRANSPOSE-BOTH-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SHARED-001","PTO-CUBE-TRANSPOSE-001"],"kind":"execution","summary":"Both Shared factors may be transposed","pass_condition":"D is [[58, 64], [139, 154]], as it is for Local factors","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocateShared(a, TileDataType_S8, 3, 2);
    TileWriteRow(a, 0, (1, 4));
    TileWriteRow(a, 1, (2, 5));
    TileWriteRow(a, 2, (3, 6));
    TileAllocateShared(b, TileDataType_S8, 2, 3);
    TileWriteRow(b, 0, (7, 9, 11));
    TileWriteRow(b, 1, (8, 10, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    _TileCube.transpose_left = TRUE;
    _TileCube.transpose_right = TRUE;

    TMATMUL(d, a, b);

    assert TileText(d) == "[[58, 64], [139, 154]]";
    assert TileText(b) == "[[7, 9, 11], [8, 10, 12]]";
    return 0;
end;
