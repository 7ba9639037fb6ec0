// PTO-TEST: {"id":"PTO-AVS-TILE-TEXP-OPERANDS-001","source":"asl/tile/model/execution/unary.asl","requirements":["PTO-TILE-ELEMENTWISE-OPERANDS-001"],"kind":"fault","summary":"TEXP has the rules of TADD, with fewer types","pass_condition":"FP64 is refused, and D must match","related_sources":[]}

func Prepare()
begin
    let (d, x) = (7, 15);
    TileResetAttributes();
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
    TileFill(x, 1);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 2, 3);
end;

func Check(cause: TileFaultCause, tile: TileIndex)
begin
    let (d, x) = (7, 15);
    TEXP(d, x);
    assert _TileFault.cause == cause;
    assert _TileFault.tile == tile;
end;

func main() => integer
begin
    let (d, x) = (7, 15);
    Prepare();
    Check(TileFault_None, 0);

    Prepare();
    TileAllocate(x, TileDataType_FP64, TileLayout_RowMajor, 2, 3);
    TileFill(x, 1);
    Check(TileFault_ElementType, x);

    Prepare();
    TileUndefine(x, 1, 2);
    Check(TileFault_Undefined, x);

    Prepare();
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 2, 3);
    Check(TileFault_TypeMismatch, d);

    Prepare();
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 3, 3);
    Check(TileFault_RegionMismatch, d);
    return 0;
end;
