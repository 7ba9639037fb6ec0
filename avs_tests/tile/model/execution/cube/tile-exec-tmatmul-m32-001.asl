// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-M32-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-LAYOUTS-001"],"kind":"execution","summary":"CUBE_M32 serves small matrices too","pass_condition":"the product is the same as in CUBE_M16","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M32, 2, 3);
    TileWriteRow(a, 0, (1, 2, 3));
    TileWriteRow(a, 1, (4, 5, 6));
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 2);
    TileWriteRow(b, 0, (7, 8));
    TileWriteRow(b, 1, (9, 10));
    TileWriteRow(b, 2, (11, 12));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M32, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[58, 64], [139, 154]]";
    return 0;
end;
