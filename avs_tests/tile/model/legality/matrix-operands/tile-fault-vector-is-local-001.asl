// PTO-TEST: {"id":"PTO-AVS-TILE-VECTOR-IS-LOCAL-001","source":"asl/tile/model/legality/matrix-operands.asl","requirements":["PTO-CUBE-VECTOR-001"],"kind":"fault","summary":"The TGEMV forms take no Shared factor","pass_condition":"each gives TileFault_Location","related_sources":["asl/tile/model/execution/cube.asl"]}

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
    TGEMV(d, a, b);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (a, b) = (1, 3);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(a, TileDataType_FP16, 1, 1);
    TileFill(a, 1);
    Check(TileFault_Location, a);

    Prepare();
    TileAllocateShared(b, TileDataType_FP16, 1, 1);
    TileFill(b, 1);
    Check(TileFault_Location, b);
    return 0;
end;
