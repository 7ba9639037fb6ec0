// PTO-TEST: {"id":"PTO-AVS-TILE-MATCHING-OPERANDS-001","source":"asl/tile/model/legality/matching.asl","requirements":["PTO-TILE-MATCHING-OPERANDS-001"],"kind":"fault","summary":"Matching operands agree in type, rows and columns","pass_condition":"types of one width or with the same values still differ","related_sources":["asl/tile/model/execution/copies.asl"]}

func Prepare()
begin
    let (d, x) = (7, 15);
    TileResetAttributes();
    TileAllocate(x, TileDataType_E1M2X2, TileLayout_RowMajor, 2, 3);
    TileFill(x, 1);
    TileAllocate(d, TileDataType_E1M2X2, TileLayout_RowMajor, 2, 3);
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
    let d = 7;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(d, TileDataType_HiF4X2, TileLayout_RowMajor, 2, 2);
    Check(TileFault_TypeMismatch, d);

    Prepare();
    TileAllocate(d, TileDataType_E1M2X2, TileLayout_RowMajor, 1, 3);
    Check(TileFault_RegionMismatch, d);

    Prepare();
    TileAllocate(d, TileDataType_E1M2X2, TileLayout_RowMajor, 2, 4);
    Check(TileFault_RegionMismatch, d);
    return 0;
end;
