// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-HIF4-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-SCALE-OPERANDS-001"],"kind":"execution","summary":"HiF4 has one word for each 64 values of k","pass_condition":"69 ones give 64 + 8 + 8 in the first group and 4 * 6 + 3 in the second","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, d) = (1, 2, 3, 7);
    TileAllocate(a, TileDataType_HiF4X2, TileLayout_CUBE_M16, 1, 69);
    TileFill(a, 1);
    // The base is 1, doubled for lanes 0-7 and again for 4-7. Then it is 3, doubled for 0-3.
    TileAllocate(a_scales, TileDataType_U32, TileLayout_CUBE_M32, 1, 2);
    TileWriteBits(a_scales, 0, 0, 0x0002_01C0);
    TileWriteBits(a_scales, 0, 1, 0x0001_00C6);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 69, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL_MX(d, a, a_scales, b, 0);

    assert TileText(d) == "[[107]]";
    return 0;
end;
