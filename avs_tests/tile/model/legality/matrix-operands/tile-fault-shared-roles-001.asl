// PTO-TEST: {"id":"PTO-AVS-TILE-SHARED-ROLES-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-SHARED-001","PTO-TILE-LOCATION-001"],"kind":"fault","summary":"Only B, or A and B, may be Shared","pass_condition":"a Shared A with a Local B, or a Shared D or C, gives TileFault_Location","related_sources":["asl/tile/model/execution/cube.asl"]}

func Prepare()
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TileResetAttributes();
    TileAllocate(a, TileDataType_FP16, TileLayout_CUBE_M16, 1, 1);
    TileFill(a, 1);
    TileAllocate(b, TileDataType_FP16, TileLayout_CUBE_N8, 1, 1);
    TileFill(b, 1);
    TileAllocate(d, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileAllocate(c, TileDataType_FP32, TileLayout_CUBE_M16, 1, 1);
    TileFill(c, 1);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    TMATMUL_ACC(d, c, a, b);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (a, b, c, d) = (1, 3, 5, 7);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(a, TileDataType_FP16, 1, 1);
    TileFill(a, 1);
    Check(TileFault_Location, b);

    Prepare();
    TileAllocateShared(d, TileDataType_FP32, 1, 1);
    Check(TileFault_Location, d);

    Prepare();
    TileAllocateShared(c, TileDataType_FP32, 1, 1);
    TileFill(c, 1);
    Check(TileFault_Location, c);
    return 0;
end;
