// PTO-TEST: {"id":"PTO-AVS-TILE-DESTINATION-TYPE-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-TYPES-001"],"kind":"fault","summary":"D has the 32-bit type that matches its inputs","pass_condition":"a narrower D, or one of the other signedness, gives TileFault_MatrixSumType","related_sources":["asl/tile/model/execution/cube.asl"]}

func main() => integer
begin
    let (a, b, d) = (1, 2, 3);
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);

    TileAllocate(d, TileDataType_S16, TileLayout_CUBE_M16, 2, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == d;

    TileAllocate(d, TileDataType_U32, TileLayout_CUBE_M16, 2, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == d;

    TileAllocate(a, TileDataType_U8, TileLayout_CUBE_M16, 2, 3);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_U8, TileLayout_CUBE_N8, 3, 4);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 4);
    TMATMUL(d, a, b);
    assert _TileFault.cause == TileFault_MatrixSumType;
    assert _TileFault.tile == d;
    return 0;
end;
