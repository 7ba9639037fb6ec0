// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-UNSIGNED-WRAP-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"boundary","summary":"An unsigned sum wraps","pass_condition":"a sum beyond the range of U32 is kept modulo 2^32, without a fault","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_U16, TileLayout_CUBE_M16, 1, 2);
    TileWriteRow(a, 0, (65535, 65535));
    TileAllocate(b, TileDataType_U16, TileLayout_CUBE_N8, 2, 1);
    TileWriteInteger(b, 0, 0, 65535);
    TileWriteInteger(b, 1, 0, 65535);
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 1, 1);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    // The exact sum is 8589672450.
    assert TileText(d) == "[[4294705154]]";
    return 0;
end;
