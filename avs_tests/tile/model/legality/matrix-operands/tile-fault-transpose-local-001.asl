// PTO-TEST: {"id":"PTO-AVS-TILE-TRANSPOSE-LOCAL-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-TRANSPOSE-001"],"kind":"fault","summary":"A Local factor cannot be transposed","pass_condition":"each gives TileFault_Transpose","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d) = (1, 3, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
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
    let (a, b) = (1, 3);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    _TileCube.transpose_left = TRUE;
    Check(TileFault_Transpose, a);

    Prepare();
    _TileCube.transpose_right = TRUE;
    Check(TileFault_Transpose, b);
    return 0;
end;
