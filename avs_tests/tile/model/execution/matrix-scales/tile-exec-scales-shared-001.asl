// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-SHARED-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-SCALE-OPERANDS-001","PTO-CUBE-SHARED-001"],"kind":"execution","summary":"Shared scales of B have a row for each group","pass_condition":"D is [[40, 96], [160, 384]]","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, a_scales, b, b_scales, d) = (1, 2, 3, 4, 7);
    TileAllocateShared(a, TileDataType_E4M3, 2, 33);
    TileFill(a, 1);
    TileAllocateShared(a_scales, TileDataType_E8M0, 2, 2);
    TileWriteRow(a_scales, 0, (1, 2));
    TileWriteRow(a_scales, 1, (4, 8));
    TileAllocateShared(b, TileDataType_E5M2, 33, 2);
    TileFill(b, 1);
    TileAllocateShared(b_scales, TileDataType_E8M0, 2, 2);
    TileWriteRow(b_scales, 0, (1, 2));
    TileWriteRow(b_scales, 1, (4, 16));
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL_MX(d, a, a_scales, b, b_scales);

    assert TileText(d) == "[[40, 96], [160, 384]]";
    return 0;
end;
