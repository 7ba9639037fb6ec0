// PTO-TEST: {"id":"PTO-AVS-TILE-CSCALE-ROUNDS-001","source":"asl/tile/model/execution/matrix-scales.asl","requirements":["PTO-CUBE-CSCALE-001"],"kind":"boundary","summary":"CScale rounds with RNE, and keeps special values","pass_condition":"2.5 and 3.5 of the least FP32 go to 2 and 4, even when rounding up","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, c, d, c_scale) = (1, 3, 5, 7, 8);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 0);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 4);
    TileFill(b, -1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 4);
    TileWriteInteger(c, 0, 0, 5);
    TileWriteInteger(c, 0, 1, 7);
    TileWriteValue(c, 0, 2, NumInfinity(TRUE));
    TileWriteValue(c, 0, 3, NumZero(TRUE));
    TileAllocate(c_scale, TileDataType_U8, TileLayout_CUBE_M32, 1, 1);
    TileFill(c_scale, 150);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 4);
    _TileCube.c_scale = TileUse(c_scale);
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_ACC(d, c, a, b);

    assert TileReadBits(d, 0, 0) == 2;
    assert TileReadBits(d, 0, 1) == 4;
    assert TileReadBits(d, 0, 2) == 0xFF80_0000;
    assert TileReadBits(d, 0, 3) == 0x8000_0000;
    return 0;
end;
