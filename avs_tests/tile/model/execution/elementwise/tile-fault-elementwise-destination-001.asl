// PTO-TEST: {"id":"PTO-AVS-TILE-ELEMENTWISE-DESTINATION-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"The destination of TADD has its rules, in order","pass_condition":"each case breaks one rule and the later ones, and names the first","related_sources":[]}

func Prepare()
begin
    let (d, x, y) = (7, 15, 16);
    TileResetAttributes();
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileFill(x, 1);
    TileAllocate(y, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileFill(y, 1);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (d, x, y) = (7, 15, 16);
    TADD(d, x, y);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let d = 7;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileRelease(d);
    Check(TileFault_Unallocated, d);

    Prepare();
    TileAllocateShared(d, TileDataType_HiF8, 1, 1);
    Check(TileFault_Location, d);

    Prepare();
    TileAllocate(d, TileDataType_HiF8, TileLayout_ColumnMajor, 1, 1);
    Check(TileFault_ElementType, d);

    Prepare();
    TileAllocate(d, TileDataType_BF16, TileLayout_ColumnMajor, 1, 1);
    Check(TileFault_ElementLayout, d);

    Prepare();
    TileAllocate(d, TileDataType_BF16, TileLayout_RowMajor, 1, 1);
    Check(TileFault_TypeMismatch, d);

    Prepare();
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 1);
    Check(TileFault_RegionMismatch, d);
    return 0;
end;
