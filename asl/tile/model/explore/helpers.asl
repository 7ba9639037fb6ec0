// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXPLORE-HELPERS","surface":"tile","classification":["model","explore","helpers"],"depends_on":["NUM-DECIMAL","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Short ways to put numbers into a tile and to look at it. They are for tests
// and for people exploring the model, and are no part of the instruction set.
//
//     TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 2, 3);
//     TileWriteRow(0, 0, (1, -2, 3));
//     println TileText(0);                 // [[1, -2, 3], [?, ?, ?]]

// NDF-BEGIN: PTO-TILE-HELPER-WRITES-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// The helpers that write MUST act as a series of [[PTO-TILE-ELEMENT-WRITE-001]]
// operations, from left to right, that stops at the first fault.
// NDF-END: PTO-TILE-HELPER-WRITES-001

// Gives every element of the valid region the same value, so either every write
// faults or none does.
func TileFillValue(tile: TileIndex, value: NumValue)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileClearFault();
    TileRequireAllocated(tile);
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileWriteValue(tile, row, column, value);
        end;
    end;
end;

func TileFill(tile: TileIndex, value: integer)
begin
    TileFillValue(tile, NumFromInteger(value));
end;

func TileWriteReal(tile: TileIndex, row: integer, column: integer, value: real)
begin
    TileWriteValue(tile, row, column, NumFromReal(value));
end;

// Writes the start of a row. ASL has no array literals, so there is one
// overload for each length of tuple.
func TileWriteRow(tile: TileIndex, row: integer, values: (integer, integer))
begin
    TileWriteInteger(tile, row, 0, values.item0);
    if !TileFaulted() then TileWriteInteger(tile, row, 1, values.item1); end;
end;

func TileWriteRow(tile: TileIndex, row: integer, values: (integer, integer, integer))
begin
    TileWriteInteger(tile, row, 0, values.item0);
    if !TileFaulted() then TileWriteInteger(tile, row, 1, values.item1); end;
    if !TileFaulted() then TileWriteInteger(tile, row, 2, values.item2); end;
end;

func TileWriteRow(tile: TileIndex, row: integer, values: (integer, integer, integer, integer))
begin
    TileWriteInteger(tile, row, 0, values.item0);
    if !TileFaulted() then TileWriteInteger(tile, row, 1, values.item1); end;
    if !TileFaulted() then TileWriteInteger(tile, row, 2, values.item2); end;
    if !TileFaulted() then TileWriteInteger(tile, row, 3, values.item3); end;
end;

// NDF-BEGIN: PTO-TILE-HELPER-TEXT-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// TileText MUST give the valid region as a list of rows, whatever the layout,
// with each element as in [[NUM-TEXT-001]], or ? if it is undefined.
// An unallocated tile MUST give [].
// NDF-END: PTO-TILE-HELPER-TEXT-001

readonly func TileText(tile: TileIndex) => string
begin
    var text = "";
    for row = 0 to _Tiles[[tile]].descriptor.valid_rows - 1 do
        if row > 0 then text = text ++ ", "; end;
        text = text ++ TileRowText(tile, row);
    end;
    return "[" ++ text ++ "]";
end;

readonly func TileRowText(tile: TileIndex, row: integer) => string
begin
    var text = "";
    for column = 0 to _Tiles[[tile]].descriptor.valid_columns - 1 do
        if column > 0 then text = text ++ ", "; end;
        if TileIsDefined(tile, row, column) then
            text = text ++ NumText(TileReadValue(tile, row, column));
        else
            text = text ++ "?";
        end;
    end;
    return "[" ++ text ++ "]";
end;
