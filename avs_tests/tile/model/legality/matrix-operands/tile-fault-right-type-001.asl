// PTO-TEST: {"id":"PTO-AVS-TILE-RIGHT-TYPE-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001"],"kind":"fault","summary":"B cannot have 32-bit elements","pass_condition":"S32 gives TileFault_MatrixInputType for B","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(b, TileDataType_S32, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixInputType;
    assert _TileFault.tile == b;
    return 0;
end;
