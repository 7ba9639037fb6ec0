// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-NARROW-BY-WIDE-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"B may be wider than A","pass_condition":"U4X2 by U16 decodes each side with its own type","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_U4X2, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (15, 8));
    TileWriteRow(a, 1, (1, 0));
    TileAllocate(b, TileDataType_U16, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (65535, 256));
    TileWriteRow(b, 1, (40000, 17));
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[1303025, 3976], [65535, 256]]";
    return 0;
end;
