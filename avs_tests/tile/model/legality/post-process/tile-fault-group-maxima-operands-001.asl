// PTO-TEST: {"id":"PTO-AVS-TILE-GROUP-MAXIMA-OPERANDS-001","source":"asl/tile/model/legality/post-process.asl","requirements":["PTO-CUBE-MAXIMA-OPERANDS-001"],"kind":"fault","summary":"Group maxima have a column for each group, and a tile of their own","pass_condition":"17 columns make three groups of 8, and 0, 24 and 144 are no group sizes","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, d, group_max) = (1, 3, 7, 13);
    TileResetAttributes();
    TileAllocate(a, TileDataType_S8, TileLayout_CUBE_M16, 2, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_S8, TileLayout_CUBE_N8, 1, 17);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_S32, TileLayout_CUBE_M16, 2, 17);
    TileAllocate(group_max, TileDataType_S32, TileLayout_RowMajor, 2, 3);
    _TileCube.group_maxima = TileUse(group_max);
    _TileCube.group_columns = 8;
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
    let group_max = 13;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    _TileCube.group_columns = 16;
    Check(TileFault_MatrixShape, group_max);

    Prepare();
    _TileCube.group_columns = 0;
    Check(TileFault_Maxima, group_max);

    Prepare();
    _TileCube.group_columns = 24;
    Check(TileFault_Maxima, group_max);

    Prepare();
    _TileCube.group_columns = 144;
    Check(TileFault_Maxima, group_max);

    Prepare();
    TileAllocate(group_max, TileDataType_S32, TileLayout_RowMajor, 2, 1);
    _TileCube.group_columns = 32;
    _TileCube.row_maxima = TileUse(group_max);
    Check(TileFault_Maxima, group_max);
    return 0;
end;
