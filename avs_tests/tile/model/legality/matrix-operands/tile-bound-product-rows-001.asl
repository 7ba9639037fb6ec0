// PTO-TEST: {"id":"PTO-AVS-TILE-PRODUCT-ROWS-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-OPERAND-SHAPES-001"],"kind":"boundary","summary":"A product has at most 32 rows","pass_condition":"33 give TileFault_MatrixShape for A","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d) = (1, 3, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M32, 32, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M32, 32, 1);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (a, b, d) = (1, 3, 7);
    TMATMUL(d, a, b);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let a = 1;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M32, 33, 1);
    TileFill(a, 1);
    Check(TileFault_MatrixShape, a);

    Prepare();
    TileAllocateShared(a, TileDataType_S8, 1, 33);
    TileFill(a, 1);
    _TileCube.transpose_left = TRUE;
    Check(TileFault_MatrixShape, a);
    return 0;
end;
