// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-MATRICES","surface":"tile","classification":["model","execution","matrices"],"depends_on":["NUM-CODES","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations compute on plain matrices: of exact values or, where a NaN must keep
// its bits, of codes. This unit reads them from tiles and writes them back, so
// arithmetic never meets a layout or a padding element.

// Element (row, column) is elements[[row * columns + column]].
type TileMatrix of record {
    data_type: TileDataType,
    rows: integer,
    columns: integer,
    elements: array [[TILE_CAPACITY]] of NumValue
};

readonly func TileZeroMatrix(data_type: TileDataType, rows: integer, columns: integer) => TileMatrix
begin
    // The initial value of a NumValue is +0.
    var matrix: TileMatrix;
    matrix.data_type = data_type;
    matrix.rows = rows;
    matrix.columns = columns;
    return matrix;
end;

readonly func TileEntry(matrix: TileMatrix, row: integer, column: integer) => NumValue
begin
    return matrix.elements[[row * matrix.columns + column]];
end;

readonly func TileTranspose(matrix: TileMatrix) => TileMatrix
begin
    var transposed = TileZeroMatrix(matrix.data_type, matrix.columns, matrix.rows);
    for row = 0 to matrix.rows - 1 do
        for column = 0 to matrix.columns - 1 do
            transposed.elements[[column * matrix.rows + row]] = TileEntry(matrix, row, column);
        end;
    end;
    return transposed;
end;

// NDF-BEGIN: PTO-TILE-SOURCE-READ-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// An operation MUST see a source as the matrix in its valid region, whatever
// the layout, and MUST NOT change the source by reading it.
// NDF-END: PTO-TILE-SOURCE-READ-001

readonly func TileReadMatrix(tile: TileIndex) => TileMatrix
begin
    let state = _Tiles[[tile]];
    let descriptor = state.descriptor;
    let data_type = descriptor.data_type;
    var matrix = TileZeroMatrix(data_type, descriptor.valid_rows, descriptor.valid_columns);
    for row = 0 to matrix.rows - 1 do
        for column = 0 to matrix.columns - 1 do
            let element = state.elements[[TileSlot(descriptor, row, column)]];
            matrix.elements[[row * matrix.columns + column]] = TileDecode(element, data_type);
        end;
    end;
    return matrix;
end;

// NDF-BEGIN: PTO-TILE-RESULT-WRITE-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// A result MUST define the whole valid region of its destination. Unless the
// operation pads it, every other element of that tile MUST be left undefined.
// NDF-END: PTO-TILE-RESULT-WRITE-001

// `matrix` has the valid region of `tile`.
func TileWriteMatrix(tile: TileIndex, matrix: TileMatrix)
begin
    let data_type = _Tiles[[tile]].descriptor.data_type;
    TileUndefineAll(tile);
    for row = 0 to matrix.rows - 1 do
        for column = 0 to matrix.columns - 1 do
            TileDefine(tile, row, column, TileEncode(TileEntry(matrix, row, column), data_type));
        end;
    end;
end;

// A valid region, row after row. The initial value of a code is 0.
type TileCodes of array [[TILE_CAPACITY]] of TileElement;

readonly func TileReadCodes(tile: TileIndex) => TileCodes
begin
    let descriptor = _Tiles[[tile]].descriptor;
    var codes: TileCodes;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            codes[[row * descriptor.valid_columns + column]] =
                _Tiles[[tile]].elements[[TileSlot(descriptor, row, column)]];
        end;
    end;
    return codes;
end;

// The valid region of `tile`, were every element the scalar.
readonly func TileScalarCodes(tile: TileIndex, scalar: integer) => TileCodes
begin
    let descriptor = _Tiles[[tile]].descriptor;
    let element = NumLane(scalar, 0, TileFormat(descriptor.data_type))[63:0];
    var codes: TileCodes;
    for index = 0 to descriptor.valid_rows * descriptor.valid_columns - 1 do
        codes[[index]] = element;
    end;
    return codes;
end;

func TileWriteCodes(tile: TileIndex, codes: TileCodes)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileUndefineAll(tile);
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileDefine(tile, row, column, codes[[row * descriptor.valid_columns + column]]);
        end;
    end;
end;
