// PTO-TEST: {"id":"PTO-AVS-TILE-TMOV-UNALLOCATED-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TMOV-001","PTO-TILE-ALLOCATED-OPERANDS-001"],"kind":"fault","summary":"TMOV needs both tiles, the source first","pass_condition":"each gives TileFault_Unallocated","related_sources":[]}

func Prepare()
begin
    let (d, x) = (7, 15);
    TileResetAttributes();
    TileAllocate(x, TileDataType_U8, TileLayout_RowMajor, 1, 1);
    TileAllocate(d, TileDataType_U8, TileLayout_RowMajor, 1, 1);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (d, x) = (7, 15);
    TMOV(d, x);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (d, x) = (7, 15);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileRelease(d);
    Check(TileFault_Unallocated, d);

    Prepare();
    TileRelease(d);
    TileRelease(x);
    Check(TileFault_Unallocated, x);
    return 0;
end;
