// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SUBNORMALS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"Subnormal inputs and sums are kept","pass_condition":"the least BF16, 2^-133, times 3 * 2^-16 is three of the least FP32","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_BF16, TileLayout_CUBE_M16, 1, 1);
    TileWriteBits(a, 0, 0, 0x0001);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileWriteBits(b, 0, 0, 0x0300);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL(d, a, b);

    assert TileReadBits(d, 0, 0) == 3;
    return 0;
end;
