// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-HIF4-WITH-MX-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-SCALE-OPERANDS-001"],"kind":"execution","summary":"Each side has the groups of its own type","pass_condition":"K = 64 takes two E8M0 scales for A and one word for each column of B","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TileAllocate(a, TileDataType_E2M1X2, TileLayout_CUBE_M16, 1, 64);
    TileFill(a, 1);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 2);
    TileWriteRow(a_scales, 0, (1, 4));
    TileAllocate(b, TileDataType_HiF4X2, TileLayout_CUBE_N8, 64, 2);
    TileFill(b, 1);
    // Column 0 doubles lanes 56-63. Column 1 has the base 0.5.
    TileAllocate(b_scales, TileDataType_U32, TileLayout_CUBE_M32, 2, 1);
    TileWriteBits(b_scales, 0, 0, 0x80C0);
    TileWriteBits(b_scales, 1, 0, 0xBC);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL_MX(d, a, a_scales, b, b_scales);

    assert TileText(d) == "[[192, 80]]";
    return 0;
end;
