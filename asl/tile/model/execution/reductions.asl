// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-REDUCTIONS","surface":"tile","classification":["model","execution","reductions"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// From a matrix to a vector and back. The TROW operations have a number for each row,
// in a tile of one column, and the TCOL operations one for each column, in one row.

type TileAxis of enumeration { TileAxis_Row, TileAxis_Column };

// NDF-BEGIN: PTO-TILE-VECTOR-OPERAND-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The vector of a reduction or an expansion MUST have the type of the matrix. For an
// M x N matrix its valid region MUST be M x 1 in the TROW operations, and 1 x N in the
// TCOL ones (TileFault_VectorShape).
// NDF-END: PTO-TILE-VECTOR-OPERAND-001

func TileRequireVectorOf(operation: TileOperation, axis: TileAxis, vector: TileIndex,
                         matrix: TileIndex)
begin
    let (own, whole) = (_Tiles[[vector]].descriptor, _Tiles[[matrix]].descriptor);
    let (rows, columns) =
        if axis == TileAxis_Row then (whole.valid_rows, 1) else (1, whole.valid_columns);
    TileRequireOperand(operation, vector);
    TileRequireSameType(vector, whole.data_type);
    TileRequire(own.valid_rows == rows && own.valid_columns == columns,
                TileFault_VectorShape, vector);
end;

// NDF-BEGIN: PTO-TILE-REDUCTIONS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TROWSUM and TCOLSUM MUST start from +0 and add the elements of each row or column in
// ascending order, each as TADD would. TROWMAX, TROWMIN, TCOLMAX and TCOLMIN MUST start
// from the bits of the first, and take in the others as TMAX or TMIN would. D MUST NOT be
// the source (TileFault_InPlace), which MUST be checked last.
// NDF-END: PTO-TILE-REDUCTIONS-001

func TROWSUM(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TROWSUM, TileAxis_Row, destination, source);
end;

func TROWMAX(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TROWMAX, TileAxis_Row, destination, source);
end;

func TROWMIN(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TROWMIN, TileAxis_Row, destination, source);
end;

func TCOLSUM(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TCOLSUM, TileAxis_Column, destination, source);
end;

func TCOLMAX(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TCOLMAX, TileAxis_Column, destination, source);
end;

func TCOLMIN(destination: TileIndex, source: TileIndex)
begin
    TileReduce(TileOperation_TCOLMIN, TileAxis_Column, destination, source);
end;

func TileReduce(operation: TileOperation, axis: TileAxis, destination: TileIndex, source: TileIndex)
begin
    TileClearFault();
    TileRequireSource(operation, source, source);
    TileRequireVectorOf(operation, axis, destination, source);
    TileRequire(destination != source, TileFault_InPlace, destination);
    if TileFaulted() then return; end;

    let (a, codes) = (_Tiles[[source]].descriptor, TileReadCodes(source));
    let arithmetic = TileArithmeticOf(operation);
    var totals: TileCodes;
    for row = 0 to a.valid_rows - 1 do
        for column = 0 to a.valid_columns - 1 do
            let (line, place) = if axis == TileAxis_Row then (row, column) else (column, row);
            let element = codes[[row * a.valid_columns + column]];
            totals[[line]] =
                if place == 0 && arithmetic != TileBinary_Add then element
                else TileCombined(arithmetic, totals[[line]], element, a.data_type);
        end;
    end;
    TileWriteCodes(destination, totals);
    TilePad(destination);
end;

// NDF-BEGIN: PTO-TILE-BROADCASTS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TROWEXPAND and TCOLEXPAND MUST give each element of D the bits that the vector has for
// its row or its column. D is the matrix, and MUST be checked first.
// NDF-END: PTO-TILE-BROADCASTS-001

func TROWEXPAND(destination: TileIndex, vector: TileIndex)
begin
    TileBroadcast(TileOperation_TROWEXPAND, TileAxis_Row, destination, vector);
end;

func TCOLEXPAND(destination: TileIndex, vector: TileIndex)
begin
    TileBroadcast(TileOperation_TCOLEXPAND, TileAxis_Column, destination, vector);
end;

func TileBroadcast(operation: TileOperation, axis: TileAxis, destination: TileIndex,
                   vector: TileIndex)
begin
    TileClearFault();
    TileRequireOperand(operation, destination);
    TileRequireVectorOf(operation, axis, vector, destination);
    TileRequireContents(operation, vector);
    if TileFaulted() then return; end;

    TileWriteCodes(destination, TileExpandedCodes(axis, vector, destination));
    TilePad(destination);
end;

readonly func TileExpandedCodes(axis: TileAxis, vector: TileIndex, matrix: TileIndex) => TileCodes
begin
    let (whole, by_line) = (_Tiles[[matrix]].descriptor, TileReadCodes(vector));
    var codes: TileCodes;
    for row = 0 to whole.valid_rows - 1 do
        for column = 0 to whole.valid_columns - 1 do
            let line = if axis == TileAxis_Row then row else column;
            codes[[row * whole.valid_columns + column]] = by_line[[line]];
        end;
    end;
    return codes;
end;

// NDF-BEGIN: PTO-TILE-EXPANSIONS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TROWEXPANDADD, TROWEXPANDSUB, TROWEXPANDMUL, TROWEXPANDDIV, TROWEXPANDMAX and
// TROWEXPANDMIN, and their TCOL forms, MUST give the results of TADD, TSUB, TMUL, TDIV,
// TMAX and TMIN for a right source that [[PTO-TILE-BROADCASTS-001]] makes of the vector.
// NDF-END: PTO-TILE-EXPANSIONS-001

func TROWEXPANDADD(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDADD, TileAxis_Row, destination, source, vector);
end;

func TROWEXPANDSUB(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDSUB, TileAxis_Row, destination, source, vector);
end;

func TROWEXPANDMUL(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDMUL, TileAxis_Row, destination, source, vector);
end;

func TROWEXPANDDIV(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDDIV, TileAxis_Row, destination, source, vector);
end;

func TROWEXPANDMAX(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDMAX, TileAxis_Row, destination, source, vector);
end;

func TROWEXPANDMIN(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TROWEXPANDMIN, TileAxis_Row, destination, source, vector);
end;

func TCOLEXPANDADD(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDADD, TileAxis_Column, destination, source, vector);
end;

func TCOLEXPANDSUB(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDSUB, TileAxis_Column, destination, source, vector);
end;

func TCOLEXPANDMUL(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDMUL, TileAxis_Column, destination, source, vector);
end;

func TCOLEXPANDDIV(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDDIV, TileAxis_Column, destination, source, vector);
end;

func TCOLEXPANDMAX(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDMAX, TileAxis_Column, destination, source, vector);
end;

func TCOLEXPANDMIN(destination: TileIndex, source: TileIndex, vector: TileIndex)
begin
    TileExpand(TileOperation_TCOLEXPANDMIN, TileAxis_Column, destination, source, vector);
end;

func TileExpand(operation: TileOperation, axis: TileAxis, destination: TileIndex,
                source: TileIndex, vector: TileIndex)
begin
    TileClearFault();
    TileRequireSource(operation, source, source);
    TileRequireVectorOf(operation, axis, vector, source);
    TileRequireContents(operation, vector);
    TileRequireElementwise(operation, destination, source);
    TileRequireDivisors(operation, vector);
    if TileFaulted() then return; end;

    TileWriteCombined(operation, destination, TileReadCodes(source),
                      TileExpandedCodes(axis, vector, source));
end;
