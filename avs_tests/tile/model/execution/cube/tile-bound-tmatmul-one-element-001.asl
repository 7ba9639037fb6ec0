// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ONE-ELEMENT-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001"],"kind":"boundary","summary":"The smallest product has M = N = K = 1","pass_condition":"-6 times 7 is -42","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 1, 1);
    TileWriteInteger(a, 0, 0, -6);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileWriteInteger(b, 0, 0, 7);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[-42]]";
    return 0;
end;
