// PTO-TEST: {"id":"PTO-AVS-TILE-WRITE-VALUE-RANGE-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-WRITE-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"boundary","summary":"A value that does not fit is refused, not wrapped","pass_condition":"S8 takes -128 and 127; -129 and 128 give TileFault_ValueRange and change nothing","related_sources":["asl/tile/model/state/faults.asl"]}

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 1, 3);
    TileWriteInteger(5, 0, 0, -128);
    TileWriteInteger(5, 0, 1, 127);

    TileWriteInteger(5, 0, 0, -129);
    assert _TileFault.cause == TileFault_ValueRange;
    assert _TileFault.tile == 5;

    TileWriteInteger(5, 0, 2, 128);
    assert _TileFault.cause == TileFault_ValueRange;
    assert _TileFault.tile == 5;

    assert TileText(5) == "[[-128, 127, ?]]";
    return 0;
end;
