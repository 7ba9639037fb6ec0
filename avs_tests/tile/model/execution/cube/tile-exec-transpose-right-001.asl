// PTO-TEST: {"id":"PTO-AVS-TILE-TRANSPOSE-RIGHT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SHARED-001","PTO-CUBE-TRANSPOSE-001"],"kind":"execution","summary":"A Shared B may be transposed","pass_condition":"D is [[58, 64], [139, 154]], as it is for Local factors","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileWriteRow(a, 0, (1, 2, 3));
    TileWriteRow(a, 1, (4, 5, 6));
    TileAllocateShared(b, TileDataType_S8, 2, 3);
    TileWriteRow(b, 0, (7, 9, 11));
    TileWriteRow(b, 1, (8, 10, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    _TileCube.transpose_right = TRUE;

    TMATMUL(d, a, b);

    assert TileText(d) == "[[58, 64], [139, 154]]";
    assert TileText(b) == "[[7, 9, 11], [8, 10, 12]]";
    return 0;
end;
