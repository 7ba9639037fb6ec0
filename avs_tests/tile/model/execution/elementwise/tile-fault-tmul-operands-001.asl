// PTO-TEST: {"id":"PTO-AVS-TILE-TMUL-OPERANDS-001","source":"asl/tile/model/execution/elementwise.asl","requirements":["PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"TMUL checks the first source, the second and then D","pass_condition":"the earliest bad operand is named","related_sources":[]}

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
    TMUL(d, x, y);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (d, x, y) = (7, 15, 16);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileRelease(d);
    TileRelease(y);
    TileUndefine(x, 0, 0);
    Check(TileFault_Undefined, x);

    Prepare();
    TileRelease(d);
    TileUndefine(y, 0, 0);
    Check(TileFault_Undefined, y);

    Prepare();
    TileAllocate(x, TileDataType_S4X2, TileLayout_RowMajor, 2, 3);
    TileFill(x, 1);
    Check(TileFault_ElementType, x);
    return 0;
end;
