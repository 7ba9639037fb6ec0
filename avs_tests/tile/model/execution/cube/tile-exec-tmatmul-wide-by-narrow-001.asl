// PTO-TEST: {"id":"PTO-AVS-TILE-TMATMUL-WIDE-BY-NARROW-001","source":"asl/tile/model/execution/cube.asl","requirements":["PTO-CUBE-TMATMUL-001","PTO-CUBE-ARITHMETIC-HOOKS-001","PTO-CUBE-OPERAND-TYPES-001"],"kind":"execution","summary":"A may be wider than B","pass_condition":"S16 by S4X2 decodes each side with its own type","related_sources":["asl/tile/model/legality/matrix-operands.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S16, TileLayout_CUBE_M16, 2, 2);
    TileWriteRow(a, 0, (-32768, 1000));
    TileWriteRow(a, 1, (300, -2));
    TileAllocate(b, TileDataType_S4X2, TileLayout_CUBE_N8, 2, 2);
    TileWriteRow(b, 0, (-8, 7));
    TileWriteRow(b, 1, (3, -1));
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 2);

    TMATMUL(d, a, b);

    assert _TileFault.cause == TileFault_None;
    assert TileText(d) == "[[265144, -230376], [-2406, 2102]]";
    return 0;
end;
