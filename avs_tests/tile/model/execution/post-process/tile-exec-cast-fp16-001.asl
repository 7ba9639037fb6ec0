// PTO-TEST: {"id":"PTO-AVS-TILE-CAST-FP16-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001","PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"execution","summary":"Cast to FP16 always rounds to nearest even","pass_condition":"2049 gives 2048 even when rounding up, and 65520 overflows","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 4);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 4);
    TileWriteRow(c, 0, (2049, 2051, 65519, -65520));
    TileAllocate(d, TileDataType_FP16, TileLayout_CUBE_M16, 1, 4);
    _TileCube.conversion = TileConversion_Cast;
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[2048, 2052, 65504, -inf]]";
    return 0;
end;
