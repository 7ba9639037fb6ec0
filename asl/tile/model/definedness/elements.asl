// PTO-UNIT: {"id":"PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","surface":"tile","classification":["model","definedness","elements"],"depends_on":["NUM-VALUES","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Single elements, and whether anything has given them a value.

// NDF-BEGIN: PTO-TILE-ELEMENT-WRITE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileWriteValue and TileWriteInteger MUST give one element a value, and
// TileWriteBits a code, and make it defined. The data type MUST be able to hold
// exactly that value, or have the bits for that code (TileFault_ValueRange).
// NDF-END: PTO-TILE-ELEMENT-WRITE-001

func TileWriteValue(tile: TileIndex, row: integer, column: integer, value: NumValue)
begin
    let data_type = _Tiles[[tile]].descriptor.data_type;
    TileClearFault();
    TileRequirePosition(tile, row, column);
    TileRequire(TileHolds(value, data_type), TileFault_ValueRange, tile);
    if TileFaulted() then return; end;

    TileDefine(tile, row, column, TileEncode(value, data_type));
end;

func TileWriteInteger(tile: TileIndex, row: integer, column: integer, value: integer)
begin
    TileWriteValue(tile, row, column, NumFromInteger(value));
end;

func TileWriteBits(tile: TileIndex, row: integer, column: integer, code: integer)
begin
    let width = TileElementWidth(_Tiles[[tile]].descriptor.data_type);
    TileClearFault();
    TileRequirePosition(tile, row, column);
    TileRequire(0 <= code && code < 2 ^ width, TileFault_ValueRange, tile);
    if TileFaulted() then return; end;

    TileDefine(tile, row, column, code[63:0]);
end;

// The effect of every write, without its rules. It can reach the padding.
func TileDefine(tile: TileIndex, row: integer, column: integer, element: TileElement)
begin
    let slot = TileSlot(_Tiles[[tile]].descriptor, row, column);
    _Tiles[[tile]].elements[[slot]] = element;
    _Tiles[[tile]].defined[slot] = '1';
end;

// NDF-BEGIN: PTO-TILE-ELEMENT-UNDEFINE-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TileUndefine MUST make one element undefined, and affect no other.
// NDF-END: PTO-TILE-ELEMENT-UNDEFINE-001

func TileUndefine(tile: TileIndex, row: integer, column: integer)
begin
    TileClearFault();
    TileRequirePosition(tile, row, column);
    if TileFaulted() then return; end;

    let slot = TileSlot(_Tiles[[tile]].descriptor, row, column);
    _Tiles[[tile]].defined[slot] = '0';
end;

func TileUndefineAll(tile: TileIndex)
begin
    _Tiles[[tile]].defined = Zeros{TILE_CAPACITY};
end;

// NDF-BEGIN: PTO-TILE-ELEMENT-POSITION-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An element that an operation names MUST lie in the valid region
// (TileFault_Position). No element outside that region counts as defined.
// NDF-END: PTO-TILE-ELEMENT-POSITION-001

func TileRequirePosition(tile: TileIndex, row: integer, column: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequireAllocated(tile);
    TileRequire(TileInValidRegion(descriptor, row, column), TileFault_Position, tile);
end;

readonly func TileIsDefined(tile: TileIndex, row: integer, column: integer) => boolean
begin
    let descriptor = _Tiles[[tile]].descriptor;
    return TileInValidRegion(descriptor, row, column)
        && _Tiles[[tile]].defined[TileSlot(descriptor, row, column)] == '1';
end;

// Observers, not operations: they record no fault, so they can stand in an
// assertion, and asking for an undefined element is the caller's mistake.
readonly func TileReadBits(tile: TileIndex, row: integer, column: integer) => integer
begin
    assert TileIsDefined(tile, row, column);
    return UInt(_Tiles[[tile]].elements[[TileSlot(_Tiles[[tile]].descriptor, row, column)]]);
end;

readonly func TileReadValue(tile: TileIndex, row: integer, column: integer) => NumValue
begin
    return TileDecode(TileReadBits(tile, row, column)[63:0], _Tiles[[tile]].descriptor.data_type);
end;

readonly func TileReadInteger(tile: TileIndex, row: integer, column: integer) => integer
begin
    assert TileIsInteger(_Tiles[[tile]].descriptor.data_type);
    return NumToInteger(TileReadValue(tile, row, column));
end;

// NDF-BEGIN: PTO-TILE-DEFINED-SOURCES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Every element in the valid region of a source tile MUST be defined
// (TileFault_Undefined). Elements outside that region MUST NOT matter.
// NDF-END: PTO-TILE-DEFINED-SOURCES-001

func TileRequireDefined(tile: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileRequire(TileIsDefined(tile, row, column), TileFault_Undefined, tile);
        end;
    end;
end;
