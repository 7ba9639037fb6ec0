// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SATURATES-INTEGERS-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-TILE-CONTROLS-001"],"kind":"boundary","summary":"Saturation clamps an integer sum at each step","pass_condition":"a sum that passes the top and comes back is lower by what was cut off","related_sources":[]}

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TileAllocate(c, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 2^31 - 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(a, 0, (10, -10));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 2, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);

    _TileAttributes.saturate = TRUE;
    TMATMUL_ACC(d, c, a, b);

    assert TileReadInteger(d, 0, 0) == 2^31 - 11;
    return 0;
end;
