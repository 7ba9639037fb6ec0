// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-NOT-ROUNDED-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001"],"kind":"boundary","summary":"A scaled element may lie outside the range of FP32","pass_condition":"448 * 2^127 times 2^-9 * 2^-127 is 0.875","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 448);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileWriteBits(a_scales, 0, 0, 0xFE);
    TileAllocate(b, TileDataType_E4M3, TileLayout_CUBE_N8, 1, 1);
    TileWriteBits(b, 0, 0, 0x01);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileWriteBits(b_scales, 0, 0, 0x00);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_MX(d, a, a_scales, b, b_scales);

    assert TileText(d) == "[[0.875]]";
    return 0;
end;
