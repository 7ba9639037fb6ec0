// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","surface":"tile","classification":["model","execution","elementwise"],"depends_on":["NUM-CONTROLS","NUM-EXACT","NUM-FUNCTIONS","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations that compute each element from those at the same position.

// NDF-BEGIN: PTO-TILE-ELEMENTWISE-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// TADD, TMUL and TEXP MUST check their sources in order and then D, which may be
// one of them. Each MUST be Local; have a type that [[PTO-TILE-OPERATION-TYPES-001]]
// gives the operation (TileFault_ElementType); be RowMajor (TileFault_ElementLayout);
// meet [[PTO-TILE-MATCHING-OPERANDS-001]] against the first source; and, if it is a
// source, be defined.
// NDF-END: PTO-TILE-ELEMENTWISE-OPERANDS-001

func TileRequireElementwise(operation: TileOperation, tile: TileIndex, first: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequireLocal(tile);
    TileRequire(TileOperationTakes(operation, descriptor.data_type), TileFault_ElementType, tile);
    TileRequire(descriptor.layout == TileLayout_RowMajor, TileFault_ElementLayout, tile);
    TileRequireSameType(tile, _Tiles[[first]].descriptor.data_type);
    TileRequireSameRegion(tile, first);
end;

// NDF-BEGIN: PTO-TILE-TADD-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TADD MUST set each element of D to the sum of its sources', rounded with RNE or
// wrapped. It MUST ignore the rounding and saturation attributes.
// NDF-END: PTO-TILE-TADD-001

func TADD(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TADD, destination, left, right);
end;

// NDF-BEGIN: PTO-TILE-TMUL-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMUL MUST be [[PTO-TILE-TADD-001]] with a product in place of the sum.
// NDF-END: PTO-TILE-TMUL-001

func TMUL(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TMUL, destination, left, right);
end;

func TileCombine(operation: TileOperation, destination: TileIndex, left: TileIndex,
                 right: TileIndex)
begin
    TileClearFault();
    TileRequireElementwise(operation, left, left);
    TileRequireDefined(left);
    TileRequireElementwise(operation, right, left);
    TileRequireDefined(right);
    TileRequireElementwise(operation, destination, left);
    if TileFaulted() then return; end;

    let (a, b) = (TileReadMatrix(left), TileReadMatrix(right));
    var d = a;
    for index = 0 to a.rows * a.columns - 1 do
        let (x, y) = (a.elements[[index]], b.elements[[index]]);
        d.elements[[index]] =
            if operation == TileOperation_TADD then NumSum(x, y, NumRounding_TiesToEven)
            else NumProduct(x, y);
    end;
    // Encoding is the one rounding.
    TileWriteMatrix(destination, d);
    TilePad(destination);
end;

// NDF-BEGIN: PTO-TILE-TEXP-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TEXP MUST set each element of D to TileExponentialHook of its source's, rounded
// with RNE whatever the attributes say. By default the hook is
// [[NUM-EXPONENTIAL-001]]; an implementation may replace it with its own approximation.
// NDF-END: PTO-TILE-TEXP-001

func TEXP(destination: TileIndex, source: TileIndex)
begin
    TileClearFault();
    TileRequireElementwise(TileOperation_TEXP, source, source);
    TileRequireDefined(source);
    TileRequireElementwise(TileOperation_TEXP, destination, source);
    if TileFaulted() then return; end;

    var d = TileReadMatrix(source);
    for index = 0 to d.rows * d.columns - 1 do
        d.elements[[index]] = TileExponentialHook(d.elements[[index]], d.data_type);
    end;
    TileWriteMatrix(destination, d);
    TilePad(destination);
end;

impdef func TileExponentialHook(value: NumValue, data_type: TileDataType) => NumValue
begin
    return NumExponential(value);
end;
