// PTO-TEST: {"id":"PTO-AVS-TILE-TGEMV-MX-BIAS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TGEMV-MX-001"],"kind":"execution","summary":"TGEMV_MX_BIAS adds an unscaled bias","pass_condition":"a bias of [2, -6] gives [[42, 90]]","related_sources":[]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, bias, d) = (1, 2, 3, 4, 6, 7);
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
    TileAllocate(bias, TileDataType_FP32, TileLayout_RowMajor, 1, 2);
    TileWriteRow(bias, 0, (2, -6));

    TGEMV_MX_BIAS(d, a, a_scales, b, b_scales, bias);

    assert TileText(d) == "[[42, 90]]";
    return 0;
end;
