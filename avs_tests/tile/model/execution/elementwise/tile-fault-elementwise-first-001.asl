// PTO-TEST: {"id":"PTO-AVS-TILE-ELEMENTWISE-FIRST-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"The first source of TADD has its rules, in order","pass_condition":"each case breaks one rule and the later ones, and names the first","related_sources":[]}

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
    let x = 15;
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileRelease(x);
    Check(TileFault_Unallocated, x);

    Prepare();
    TileAllocateShared(x, TileDataType_HiF8, 1, 1);
    Check(TileFault_Location, x);

    Prepare();
    TileAllocate(x, TileDataType_HiF8, TileLayout_ColumnMajor, 1, 1);
    Check(TileFault_ElementType, x);

    Prepare();
    TileAllocate(x, TileDataType_BF16, TileLayout_ColumnMajor, 1, 1);
    Check(TileFault_ElementLayout, x);

    Prepare();
    TileUndefine(x, 1, 2);
    Check(TileFault_Undefined, x);
    return 0;
end;
