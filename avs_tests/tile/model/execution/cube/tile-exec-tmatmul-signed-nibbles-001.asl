// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-SIGNED-NIBBLES-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"4-bit signed matrices multiply","pass_condition":"values from -8 to 7 give the exact product","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S4X2, TileLayout_CUBE_M16, 2, 4);
    TileWriteRow(a, 0, (-8, 7, -1, 3));
    TileWriteRow(a, 1, (2, -5, 6, 0));
    TileAllocate(b, TileDataType_S4X2, TileLayout_CUBE_N8, 4, 2);
    TileWriteRow(b, 0, (-8, 1));
    TileWriteRow(b, 1, (7, -2));
    TileWriteRow(b, 2, (4, 5));
    TileWriteRow(b, 3, (-3, 6));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[100, -9], [-27, 42]]";
    return 0;
end;
