// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-NAN-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001"],"kind":"boundary","summary":"A NaN scale spoils only its own row","pass_condition":"even zeros become NaN","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, d) = (1, 2, 3, 7);
    TileAllocate(a, TileDataType_E1M2X2, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 0);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 1);
    TileWriteBits(a_scales, 0, 0, 0xFF);
    TileWriteInteger(a_scales, 1, 0, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL_MX(d, a, a_scales, b, 0);

    assert TileText(d) == "[[nan, nan], [0, 0]]";
    return 0;
end;
