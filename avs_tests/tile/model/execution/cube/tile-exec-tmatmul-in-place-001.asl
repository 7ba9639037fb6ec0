// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-IN-PLACE-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-OUTPUTS-001"],"kind":"execution","summary":"D may be A","pass_condition":"[[1, 2], [3, 4]] x [[0, 1], [1, 1]] uses the old A throughout","related_sources":[]}

func main() => integer
begin
    let (a, b) = (1, 3);
    TileAllocate(a, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (1, 2));
    TileWriteRow(a, 1, (3, 4));
    TileAllocate(b, TileDataType_FP32, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (0, 1));
    TileWriteRow(b, 1, (1, 1));

    TMATMUL(a, a, b);

    assert TileText(a) == "[[2, 3], [4, 7]]";
    return 0;
end;
