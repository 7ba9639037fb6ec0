// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-MX-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-MX-001","PTO-CUBE-SCALES-001"],"kind":"execution","summary":"TMATMUL_MX scales each group of k","pass_condition":"33 ones give [[40, 96], [160, 384]]","related_sources":[]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    // The first 32 terms of a sum share one pair of scales, and the last has the other.
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 2, 33);
    TileFill(a, 1);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 2);
    TileWriteRow(a_scales, 0, (1, 2));
    TileWriteRow(a_scales, 1, (4, 8));
    TileAllocate(b, TileDataType_E5M2, TileLayout_CUBE_N8, 33, 2);
    TileFill(b, 1);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 2);
    TileWriteRow(b_scales, 0, (1, 4));
    TileWriteRow(b_scales, 1, (2, 16));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL_MX(d, a, a_scales, b, b_scales);

    assert TileText(d) == "[[40, 96], [160, 384]]";
    return 0;
end;
