// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-UNSIGNED-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"Unsigned inputs are zero-extended","pass_condition":"U8 values above 127 count as positive","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (255, 128));
    TileWriteRow(a, 1, (1, 200));
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (255, 2));
    TileWriteRow(b, 1, (129, 0));
    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[81537, 510], [26055, 2]]";
    return 0;
end;
