// PTO-TEST: {"id":"PTO-AVS-TILE-RELU-INTEGERS-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-ACTIVATION-001","PTO-CUBE-INTEGER-OUTPUT-001"],"kind":"execution","summary":"ReLU leaves unsigned sums alone","pass_condition":"the bits of -1 become 0 in S32 and are kept in U32","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    _TileCube.activation = TileActivation_ReLU;
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (-1, 5));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[0, 5]]";

    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_U32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (4294967295, 5));
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 1, 2);
    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[4294967295, 5]]";
    return 0;
end;
