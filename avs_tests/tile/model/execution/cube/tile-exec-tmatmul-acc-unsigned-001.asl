// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-ACC-UNSIGNED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-ACC-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"An unsigned product accumulates in U32","pass_condition":"D is C + A x B for values above 2^31, in CUBE_M32","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, c, d) = (1, 2, 3, 4);
    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M32, 2, 2);
    TileWriteRow(a, 0, (200, 3));
    TileWriteRow(a, 1, (4, 250));
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (255, 1));
    TileWriteRow(b, 1, (2, 130));
    TileAllocate(c, TileDataType_U32, TileLayout_CUBE_M32, 2, 2);
    TileWriteRow(c, 0, (4000000000, 1));
    TileWriteRow(c, 1, (2, 3000000000));
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M32, 2, 2);

    TMATMUL_ACC(d, c, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[4000051006, 591], [1522, 3000032504]]";
    assert TileText(c) == "[[4000000000, 1], [2, 3000000000]]";
    return 0;
end;
