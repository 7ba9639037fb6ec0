// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-TRANSPOSED-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-TRANSPOSE-001"],"kind":"execution","summary":"Scales are transposed with their factor","pass_condition":"D is [[40, 96], [160, 384]]","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TileAllocateShared(a, TileDataType_E4M3, 33, 2);
    TileFill(a, 1);
    TileAllocateShared(a_scales, TileDataType_E8M0, 2, 2);
    TileWriteRow(a_scales, 0, (1, 4));
    TileWriteRow(a_scales, 1, (2, 8));
    TileAllocateShared(b, TileDataType_E5M2, 2, 33);
    TileFill(b, 1);
    TileAllocateShared(b_scales, TileDataType_E8M0, 2, 2);
    TileWriteRow(b_scales, 0, (1, 4));
    TileWriteRow(b_scales, 1, (2, 16));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    _TileCube.transpose_left = TRUE;
    _TileCube.transpose_right = TRUE;

    TMATMUL_MX(d, a, a_scales, b, b_scales);

    assert TileText(d) == "[[40, 96], [160, 384]]";
    return 0;
end;
