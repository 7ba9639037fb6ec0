// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SPECIAL-VALUES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"Invalid terms and NaN inputs give the canonical NaN","pass_condition":"inf * 0, inf - inf and a NaN with a payload all give 7FC00000","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 2);
    TileWriteValue(a, 0, 0, NumInfinity(FALSE));
    TileWriteInteger(a, 0, 1, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 2, 4);
    TileWriteInteger(b, 0, 0, 0);
    TileWriteInteger(b, 0, 1, 1);
    TileWriteBits(b, 0, 2, 0xFD55);
    TileWriteInteger(b, 0, 3, -1);
    TileWriteInteger(b, 1, 0, 1);
    TileWriteValue(b, 1, 1, NumInfinity(TRUE));
    TileWriteInteger(b, 1, 2, 1);
    TileWriteInteger(b, 1, 3, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 4);

    TMATMUL(d, a, b);

    assert TileReadBits(d, 0, 0) == 0x7FC0_0000;
    assert TileReadBits(d, 0, 1) == 0x7FC0_0000;
    assert TileReadBits(d, 0, 2) == 0x7FC0_0000;
    assert TileReadBits(d, 0, 3) == 0xFF80_0000;
    return 0;
end;
