// PTO-UNIT: {"id":"AMX-TILES","surface":"amx","classification":["tiles"],"depends_on":[]}
// PTO-STATE: {"id":"AMX-STATE-TILES","classification":["amx","tiles"],"owner":"AMX-TILES","members":["_AmxConfig","_AmxTiles"],"depends_on":[]}
//
// The tile registers and their configuration.

constant AMX_TILES = 8;
constant AMX_ROWS = 16;
constant AMX_ROW_BYTES = 64;

// As an operand names it. Only 0 to 7 exist.
type AmxTileNumber of integer {0..255};

type AmxShape of record {
    rows: integer,
    colsb: integer              // The bytes in each row.
};

type AmxConfig of record {
    palette: integer,
    start_row: integer,
    shapes: array [[AMX_TILES]] of AmxShape
};

type AmxTile of array [[AMX_ROWS]] of bits(8 * AMX_ROW_BYTES);

// NDF-BEGIN: AMX-TILES-001
// ndf: kind=contract level=L1 layer=amx status=accepted
// [[AMX-STATE-TILES]] MUST be eight tiles of 16 rows of 64 bytes, and their
// configuration. It MUST start in INIT, where all of it is zero. A tile is valid
// if its number is below 8 and it has rows, as none has in INIT.
// NDF-END: AMX-TILES-001

var _AmxConfig: AmxConfig;
var _AmxTiles: array [[AMX_TILES]] of AmxTile;

func AmxEnterInit()
begin
    var blank: AmxConfig;
    _AmxConfig = blank;
    for tile = 0 to AMX_TILES - 1 do
        AmxClearRows(tile, 0);
    end;
end;

func AmxClearRows(tile: AmxTileNumber, first: integer)
begin
    for row = first to AMX_ROWS - 1 do
        _AmxTiles[[tile]][[row]] = Zeros{8 * AMX_ROW_BYTES};
    end;
end;

// A tile that does not exist is as empty as one that is not configured.
readonly func AmxShapeOf(tile: AmxTileNumber) => AmxShape
begin
    if tile >= AMX_TILES then return AmxShape { rows = 0, colsb = 0 }; end;
    return _AmxConfig.shapes[[tile]];
end;

readonly func AmxIsValid(tile: AmxTileNumber) => boolean
begin
    return AmxShapeOf(tile).rows != 0;
end;

readonly func AmxHoldsDwords(tile: AmxTileNumber) => boolean
begin
    return AmxIsValid(tile) && AmxShapeOf(tile).colsb MOD 4 == 0;
end;
