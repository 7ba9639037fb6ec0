// PTO-TEST: {"id":"PTO-AVS-TILE-HELPER-FLOATS-001","source":"asl/tile/model/explore/helpers.asl","requirements":["PTO-TILE-HELPER-WRITES-001","PTO-TILE-HELPER-TEXT-001"],"kind":"execution","summary":"The helpers write and show floating values","pass_condition":"a real that the type cannot hold is refused rather than rounded","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_BF16, TileLayout_RowMajor, 2, 2);
    TileFillValue(x, NumInfinity(TRUE));
    TileWriteReal(x, 1, 0, -0.375);
    TileWriteReal(x, 1, 1, 0.1);
    assert _TileFault.cause == TileFault_ValueRange;
    assert TileText(x) == "[[-inf, -inf], [-0.375, -inf]]";
    return 0;
end;
