// PTO-TEST: {"id":"PTO-AVS-TILE-CSCALE-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-CSCALE-001"],"kind":"execution","summary":"CScale divides each row of C by its own power of two","pass_condition":"rows are divided by 1 and 8 before the product is added, and C is kept","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, c_scale) = (1, 3, 5, 7, 8);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 10);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 2);
    TileFill(b, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(c, 0, (3, 5));
    TileWriteRow(c, 1, (4, -48));
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 2, 1);
    TileWriteInteger(c_scale, 0, 0, 0);
    TileWriteInteger(c_scale, 1, 0, 3);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    _TileCube.c_scale = TileUse(c_scale);

    TMATMUL_ACC(d, c, a, b);
    assert TileText(d) == "[[13, 15], [10.5, 4]]";
    assert TileText(c) == "[[3, 5], [4, -48]]";

    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);
    TMATMUL_MX_ACC(d, c, a, 0, b, 0);
    assert TileText(d) == "[[13, 15], [10.5, 4]]";
    return 0;
end;
