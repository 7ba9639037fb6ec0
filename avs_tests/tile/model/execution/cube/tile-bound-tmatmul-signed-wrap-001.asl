// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SIGNED-WRAP-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001"],"kind":"boundary","summary":"A signed sum wraps in both directions","pass_condition":"sums beyond the range of S32 are kept modulo 2^32, without a fault","related_sources":[]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S16, TileLayout_CUBE_M16, 1, 3);
    TileWriteRow(a, 0, (-32768, -32768, -32768));
    TileAllocate(b, TileDataType_S16, TileLayout_CUBE_N8, 3, 2);
    TileWriteRow(b, 0, (-32768, 32767));
    TileWriteRow(b, 1, (-32768, 32767));
    TileWriteRow(b, 2, (-32768, 32767));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 1, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    // The exact sums are 3221225472 and -3221127168.
    assert TileText(d) == "[[-1073741824, 1073840128]]";
    return 0;
end;
