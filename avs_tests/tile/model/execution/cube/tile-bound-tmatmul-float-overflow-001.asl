// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-FLOAT-OVERFLOW-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"A floating sum overflows to infinity unless it saturates","pass_condition":"2^127 * 4 gives infinity or the largest FP32, and a NaN stays a NaN","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_BF16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 2^127);
    TileAllocate(b, TileDataType_BF16, TileLayout_CUBE_N8, 1, 2);
    TileWriteInteger(b, 0, 0, 4);
    TileWriteValue(b, 0, 1, NumNaN());
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL(d, a, b);
    assert TileText(d) == "[[inf, nan]]";
    _TileAttributes.saturate = TRUE;
    TMATMUL(d, a, b);
    assert TileReadBits(d, 0, 0) == 0x7F7F_FFFF;
    assert TileReadBits(d, 0, 1) == 0x7FC0_0000;
    return 0;
end;
