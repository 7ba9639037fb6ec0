// PTO-TEST: {"id":"PTO-AVS-TILE-TCVT-OPERANDS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TCVT-OPERANDS-001"],"kind":"fault","summary":"TCVT needs a defined source, Local tiles and one size","pass_condition":"only FP32, FP16 and BF16 go to E8M0","related_sources":[]}

func Prepare()
begin
    let (d, x) = (7, 15);
    TileResetAttributes();
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 2);
    TileFill(x, 1);
    TileAllocate(d, TileDataType_E8M0, TileLayout_CUBE_M32, 1, 2);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (d, x) = (7, 15);
    TCVT(d, x);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (d, x) = (7, 15);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 2);
    TileFill(x, 1);
    Check(TileFault_None, 0);

    Prepare();
    TileAllocateShared(x, TileDataType_FP32, 1, 2);
    TileFill(x, 1);
    Check(TileFault_Location, x);

    Prepare();
    TileUndefine(x, 0, 1);
    Check(TileFault_Undefined, x);

    Prepare();
    TileAllocateShared(d, TileDataType_E8M0, 1, 2);
    Check(TileFault_Location, d);

    Prepare();
    TileAllocate(x, TileDataType_TF32, TileLayout_RowMajor, 1, 2);
    TileFill(x, 1);
    Check(TileFault_ConversionPair, d);

    Prepare();
    TileAllocate(d, TileDataType_E8M0, TileLayout_RowMajor, 2, 2);
    Check(TileFault_RegionMismatch, d);
    return 0;
end;
