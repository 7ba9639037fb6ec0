// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-ONE-SIDE-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-SCALE-OPERANDS-001"],"kind":"execution","summary":"A 16-bit factor has no scales","pass_condition":"its scale operand may be unallocated, and the other side is still scaled","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, b_scales, d) = (1, 3, 4, 7);
    TileAllocate(a, TileDataType_BF16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 3);
    TileAllocate(b, TileDataType_E2M1X2, TileLayout_CUBE_N8, 1, 1);
    TileWriteReal(b, 0, 0, -1.5);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 1);
    TileFill(b_scales, 8);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_MX(d, a, 63, b, b_scales);

    assert TileText(d) == "[[-36]]";
    return 0;
end;
