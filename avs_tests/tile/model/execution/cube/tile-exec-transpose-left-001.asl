// PTO-TEST: {"id":"PTO-AVS-TILE-TRANSPOSE-LEFT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-SHARED-001","PTO-CUBE-TRANSPOSE-001"],"kind":"execution","summary":"A Shared A may be transposed","pass_condition":"D is [[58, 64], [139, 154]], as it is for Local factors","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocateShared(a, TileDataType_S8, 3, 2);
    TileWriteRow(a, 0, (1, 4));
    TileWriteRow(a, 1, (2, 5));
    TileWriteRow(a, 2, (3, 6));
    TileAllocateShared(b, TileDataType_S8, 3, 2);
    TileWriteRow(b, 0, (7, 8));
    TileWriteRow(b, 1, (9, 10));
    TileWriteRow(b, 2, (11, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);
    _TileCube.transpose_left = TRUE;

    TMATMUL(d, a, b);

    assert TileText(d) == "[[58, 64], [139, 154]]";
    assert TileText(b) == "[[7, 8], [9, 10], [11, 12]]";
    return 0;
end;
