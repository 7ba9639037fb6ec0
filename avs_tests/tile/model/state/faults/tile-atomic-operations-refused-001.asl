// PTO-TEST: {"id":"PTO-AVS-TILE-OPERATIONS-REFUSED-001","source":"asl/tile/model/state/faults.asl","requirements":["PTO-TILE-FAULT-ATOMIC-001"],"kind":"atomicity","summary":"A refused element-wise operation or copy leaves D alone","pass_condition":"with a source of another size, D keeps its contents","related_sources":[]}

func CheckRefused()
begin
    let d = 7;
    assert _TileFault.cause == TileFault_RegionMismatch;
    assert TileText(d) == "[[7, 7]]";
end;

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP32, TileLayout_RowMajor, 1, 3);
    TileFill(x, 2);
    TileAllocate(d, TileDataType_FP32, TileLayout_RowMajor, 1, 2);
    TileFill(d, 7);
    _TileAttributes.padding = TilePadding_Zero;

    TADD(d, x, x); CheckRefused();
    TMUL(d, x, x); CheckRefused();
    TEXP(d, x); CheckRefused();
    TCVT(d, x); CheckRefused();
    TMOV(d, x); CheckRefused();
    return 0;
end;
