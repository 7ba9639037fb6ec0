// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-MX-IGNORES-CONTROLS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-TMATMUL-MX-001"],"kind":"execution","summary":"An MX sum uses RNE whatever the attributes","pass_condition":"2^24 + 1 does not round up","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 3, 7);
    TileAllocate(a, TileDataType_BF16, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(a, 0, (16777216, 1));
    TileAllocate(b, TileDataType_BF16, TileLayout_CUBE_N8, 2, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    _TileAttributes.rounding = TileRounding_RUP;

    TMATMUL_MX(d, a, 0, b, 0);

    assert TileText(d) == "[[16777216]]";
    return 0;
end;
