// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-VALID-REGION-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-SHAPES-001","PTO-TILE-DEFINED-SOURCES-001"],"kind":"execution","summary":"Only the valid regions take part in a product","pass_condition":"values and undefined elements outside them do not affect D","related_sources":["asl/tile/model/definedness/elements.asl","asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 3, 3);
    TileWriteRow(a, 0, (1, 2, 99));
    TileWriteRow(a, 1, (3, 4, 99));
    TileWriteRow(a, 2, (99, 99, 99));
    TileUndefine(a, 0, 2);
    TileSetValidRegion(a, 2, 2);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 3);
    TileWriteRow(b, 0, (5, 6, 99));
    TileWriteRow(b, 1, (7, 8, 99));
    TileWriteRow(b, 2, (99, 99, 99));
    TileSetValidRegion(b, 2, 2);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[19, 22], [43, 50]]";
    return 0;
end;
