// PTO-TEST: {"id":"PTO-AVS-TILE-CAST-BF16-001","source":"asl/tile/model/execution/post-process.asl","requirements":["PTO-CUBE-FLOATING-OUTPUT-001","PTO-CUBE-OUTPUT-ROUNDING-001"],"kind":"execution","summary":"Cast to BF16 always rounds to nearest even","pass_condition":"257 gives 256 even when rounding up, and a tiny value keeps its sign","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    // The product is zero, so the sums are C.
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 3);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 3);
    TileWriteInteger(c, 0, 0, 257);
    TileWriteInteger(c, 0, 1, 259);
    TileWriteBits(c, 0, 2, 0x8000_0001);
    TileAllocate(d, TileDataType_BF16, TileLayout_CUBE_M16, 1, 3);
    _TileCube.conversion = TileConversion_Cast;
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_ACC(d, c, a, b);

    assert TileText(d) == "[[256, 260, -0]]";
    return 0;
end;
