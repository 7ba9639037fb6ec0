// PTO-TEST: {"id":"PTO-AVS-TILE-ELEMENT-POSITION-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-POSITION-001","PTO-TILE-FAULT-ATOMIC-001"],"kind":"boundary","summary":"Elements outside the valid region cannot be named","pass_condition":"a step over any edge gives TileFault_Position and changes nothing, even within the shape","related_sources":["asl/tile/model/state/faults.asl"]}

func CheckOutside(row: integer, column: integer)
begin
    assert !TileIsDefined(5, row, column);

    TileWriteInteger(5, row, column, 1);
    assert _TileFault.cause == TileFault_Position;
    assert _TileFault.tile == 5;

    TileUndefine(5, row, column);
    assert _TileFault.cause == TileFault_Position;
    assert _TileFault.tile == 5;
end;

func main() => integer
begin
    TileAllocate(5, TileDataType_S8, TileLayout_RowMajor, 3, 4);
    TileFill(5, 7);
    TileSetValidRegion(5, 2, 3);

    CheckOutside(-1, 0);
    CheckOutside(0, -1);
    CheckOutside(2, 0);
    CheckOutside(0, 3);

    TileSetValidRegion(5, 3, 4);
    assert TileText(5) == "[[7, 7, 7, 7], [7, 7, 7, 7], [7, 7, 7, 7]]";
    return 0;
end;
