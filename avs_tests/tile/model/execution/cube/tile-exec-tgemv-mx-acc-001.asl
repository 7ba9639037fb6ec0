// PTO-TEST: {"id":"PTO-AVS-TILE-TGEMV-MX-ACC-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TGEMV-MX-001"],"kind":"execution","summary":"TGEMV_MX_ACC starts from an unscaled C","pass_condition":"D is [[43, 101]]","related_sources":[]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, c, d) = (1, 2, 3, 4, 5, 7);
    TileAllocate(a, TileDataType_E4M3, TileLayout_CUBE_M16, 1, 33);
    TileFill(a, 1);
    TileAllocate(a_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 2);
    TileWriteRow(a_scales, 0, (1, 2));
    TileAllocate(b, TileDataType_E5M2, TileLayout_CUBE_N8, 33, 2);
    TileFill(b, 1);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 2, 2);
    TileWriteRow(b_scales, 0, (1, 4));
    TileWriteRow(b_scales, 1, (2, 16));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(c, 0, (3, 5));

    TGEMV_MX_ACC(d, c, a, a_scales, b, b_scales);

    assert TileText(d) == "[[43, 101]]";
    return 0;
end;
