// PTO-UNIT: {"id":"PTO-TILE-MODEL-MEMORY-TENSORS","surface":"tile","classification":["model","memory","tensors"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES"]}
// PTO-STATE: {"id":"PTO-STATE-TILE-MEMORY","classification":["tile","memory"],"scope":"pe","owner":"PTO-TILE-MODEL-MEMORY-TENSORS","members":["_TileMemory"],"depends_on":[]}
//
// Global memory, and tensors: views of it as a matrix.

// This bounds the model and says nothing about any hardware.
config TILE_MEMORY_BYTES: integer {1024..268435456} = 65536;

// NDF-BEGIN: PTO-TILE-MEMORY-001
// ndf: kind=contract level=L1 layer=state status=accepted
// [[PTO-STATE-TILE-MEMORY]] MUST be TILE_MEMORY_BYTES bytes, all zero at first.
// Element (row, column) of a tensor MUST lie row * row_stride + column *
// column_stride elements from its base; a stride may be zero or negative. Bytes
// MUST be in little-endian order, and 4-bit elements low nibble first.
// NDF-END: PTO-TILE-MEMORY-001

var _TileMemory: array [[TILE_MEMORY_BYTES]] of bits(8);

type TileTensor of record {
    data_type: TileDataType,
    base: integer,              // The address of element (0, 0), in bytes.
    rows: integer,
    columns: integer,
    row_stride: integer,        // In elements.
    column_stride: integer
};

// Row after row, each starting at a whole byte.
pure func TileDenseTensor(data_type: TileDataType, base: integer, rows: integer,
                          columns: integer) => TileTensor
begin
    let half_byte = TileElementWidth(data_type) == 4;
    return TileTensor {
        data_type = data_type,
        base = base,
        rows = rows,
        columns = columns,
        row_stride = if half_byte then columns + (columns MOD 2) else columns,
        column_stride = 1
    };
end;

// The address of an element, in bits.
pure func TileBitAddress(tensor: TileTensor, row: integer, column: integer) => integer
begin
    let offset = row * tensor.row_stride + column * tensor.column_stride;
    return 8 * tensor.base + offset * TileElementWidth(tensor.data_type);
end;

// These two are the host's view, not operations: an address outside memory is the
// caller's mistake.
readonly func TileTensorRead(tensor: TileTensor, row: integer, column: integer) => integer
begin
    let address = TileBitAddress(tensor, row, column);
    let width = TileElementWidth(tensor.data_type);
    let first = address DIVRM 8;
    if width == 4 then return UInt(_TileMemory[[first]][address MOD 8 +: 4]); end;

    var element = Zeros{64};
    for byte = 0 to (width DIVRM 8) - 1 do
        element[8 * byte +: 8] = _TileMemory[[first + byte]];
    end;
    return UInt(element);
end;

func TileTensorWrite(tensor: TileTensor, row: integer, column: integer, code: integer)
begin
    let address = TileBitAddress(tensor, row, column);
    let width = TileElementWidth(tensor.data_type);
    let first = address DIVRM 8;
    if width == 4 then _TileMemory[[first]][address MOD 8 +: 4] = code[3:0]; end;
    for byte = 0 to (width DIVRM 8) - 1 do
        _TileMemory[[first + byte]] = code[8 * byte +: 8];
    end;
end;
