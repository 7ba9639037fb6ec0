// PTO-TEST: {"id":"PTO-AVS-TILE-SCALES-33-COLUMNS-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-SCALES-001","PTO-CUBE-SCALE-OPERANDS-001"],"kind":"boundary","summary":"The scales of a Local B may span two rows of cells","pass_condition":"column 32 has its own scale","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, b_scales, d) = (1, 3, 4, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 3);
    TileAllocate(b, TileDataType_E4M3, TileLayout_CUBE_N8, 1, 33);
    TileFill(b, 1);
    TileAllocate(b_scales, TileDataType_E8M0, TileLayout_CUBE_M32, 33, 1);
    TileFill(b_scales, 2);
    TileWriteInteger(b_scales, 32, 0, 16);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 33);

    TMATMUL_MX(d, a, 0, b, b_scales);

    assert NumText(TileReadValue(d, 0, 31)) == "6";
    assert NumText(TileReadValue(d, 0, 32)) == "48";
    return 0;
end;
