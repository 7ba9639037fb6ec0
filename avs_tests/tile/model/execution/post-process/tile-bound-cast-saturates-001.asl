// PTO-TEST: {"id":"PTO-AVS-TILE-CAST-SATURATES-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-OUTPUT-ROUNDING-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"A saturating conversion clamps, and turns a NaN into zero","pass_condition":"100000 and -inf give the largest FP16 values","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 3);
    TileWriteInteger(c, 0, 0, 100000);
    TileWriteValue(c, 0, 1, NumInfinity(TRUE));
    TileWriteValue(c, 0, 2, NumNaN());
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 3);
    _TileCube.conversion = TileConversion_Cast;
    _TileAttributes.saturate = TRUE;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[65504, -65504, 0]]";
    return 0;
end;
