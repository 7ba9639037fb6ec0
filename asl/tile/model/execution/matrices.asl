// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-MATRICES","surface":"tile","classification":["model","execution","matrices"],"depends_on":["PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations compute on plain matrices. This unit reads them from tiles and
// writes them back, so arithmetic never meets a layout or a padding element.

// Element (row, column) is elements[[row * columns + column]].
type TileMatrix of record {
    data_type: TileDataType,
    rows: integer,
    columns: integer,
    elements: TileStorage
};

// A matrix of zeros with the data type and the valid region of `tile`.
readonly func TileZeroMatrix(tile: TileIndex) => TileMatrix
begin
    let descriptor = _Tiles[[tile]].descriptor;
    var matrix: TileMatrix;
    matrix.data_type = descriptor.data_type;
    matrix.rows = descriptor.valid_rows;
    matrix.columns = descriptor.valid_columns;
    for index = 0 to matrix.rows * matrix.columns - 1 do
        matrix.elements[[index]] = Zeros{64};
    end;
    return matrix;
end;

// NDF-BEGIN: PTO-TILE-SOURCE-READ-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// An operation MUST see a source as the matrix in its valid region, whatever
// the layout, and MUST NOT change the source by reading it.
// NDF-END: PTO-TILE-SOURCE-READ-001

readonly func TileReadMatrix(tile: TileIndex) => TileMatrix
begin
    let state = _Tiles[[tile]];
    var matrix = TileZeroMatrix(tile);
    for row = 0 to matrix.rows - 1 do
        for column = 0 to matrix.columns - 1 do
            let slot = TileSlot(state.descriptor, row, column);
            matrix.elements[[row * matrix.columns + column]] = state.elements[[slot]];
        end;
    end;
    return matrix;
end;

// NDF-BEGIN: PTO-TILE-RESULT-WRITE-001
// ndf: kind=mechanism level=L2 layer=tile status=accepted
// A result MUST define the whole valid region of its destination, and MUST
// leave every other element of that tile undefined.
// NDF-END: PTO-TILE-RESULT-WRITE-001

// `matrix` has the data type and the valid region of `tile`.
func TileWriteMatrix(tile: TileIndex, matrix: TileMatrix)
begin
    var state = _Tiles[[tile]];
    state.defined = Zeros{TILE_CAPACITY};
    for row = 0 to matrix.rows - 1 do
        for column = 0 to matrix.columns - 1 do
            let slot = TileSlot(state.descriptor, row, column);
            state.elements[[slot]] = matrix.elements[[row * matrix.columns + column]];
            state.defined[slot] = '1';
        end;
    end;
    _Tiles[[tile]] = state;
end;
