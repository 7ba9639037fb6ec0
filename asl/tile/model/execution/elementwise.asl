// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","surface":"tile","classification":["model","execution","elementwise"],"depends_on":["NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-FUNCTIONS","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations that compute each element from two: those of two tiles at the same
// position, or that of one tile and a scalar. Reductions and expansions use the
// same arithmetic, and every vector operation the same rules for its operands.

// NDF-BEGIN: PTO-TILE-ELEMENTWISE-OPERANDS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An operation other than a transfer, TMOV, TCVT or a product MUST check its sources
// in order and then D, which may be one of them. Each MUST be Local; have a type that
// [[PTO-TILE-OPERATION-TYPES-001]] gives the operation (TileFault_ElementType); be
// RowMajor or, in TTRANS, TEXTRACT and TINSERT, in any layout but a cube's
// (TileFault_ElementLayout); unless its clause says otherwise, meet
// [[PTO-TILE-MATCHING-OPERANDS-001]] against the first source; and, if it is a source,
// be defined.
// NDF-END: PTO-TILE-ELEMENTWISE-OPERANDS-001

func TileRequireOperand(operation: TileOperation, tile: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    let layout_fits =
        if operation IN {TileOperation_TTRANS, TileOperation_TEXTRACT, TileOperation_TINSERT}
        then !TileIsCubeLayout(descriptor.layout)
        else descriptor.layout == TileLayout_RowMajor;
    TileRequireLocal(tile);
    TileRequire(TileOperationTakes(operation, descriptor.data_type), TileFault_ElementType, tile);
    TileRequire(layout_fits, TileFault_ElementLayout, tile);
end;

func TileRequireElementwise(operation: TileOperation, tile: TileIndex, first: TileIndex)
begin
    TileRequireOperand(operation, tile);
    TileRequireSameType(tile, _Tiles[[first]].descriptor.data_type);
    TileRequireSameRegion(tile, first);
end;

func TileRequireSource(operation: TileOperation, tile: TileIndex, first: TileIndex)
begin
    TileRequireElementwise(operation, tile, first);
    TileRequireContents(operation, tile);
end;

// NDF-BEGIN: PTO-TILE-VALID-CODES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The unused low bits of TF32 and HF32 MUST be zero (TileFault_Encoding) in the
// sources and the scalar of every operation that computes or compares, except TADD,
// TSUB, TMUL and TDIV. This MUST be checked straight after definedness.
// NDF-END: PTO-TILE-VALID-CODES-001

func TileRequireContents(operation: TileOperation, tile: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequireDefined(tile);
    if TileFaulted() || TileUnusedBits(descriptor.data_type) == 0 || operation IN {
        TileOperation_TADD, TileOperation_TSUB, TileOperation_TMUL, TileOperation_TDIV,
        TileOperation_TROWEXPAND, TileOperation_TCOLEXPAND, TileOperation_TSEL, TileOperation_TSELS
    } then
        return;
    end;
    for row = 0 to descriptor.valid_rows - 1 do
        for column = 0 to descriptor.valid_columns - 1 do
            TileRequireCode(TileReadBits(tile, row, column), tile);
        end;
    end;
end;

// `code` is of the type of `tile`, which is blamed.
func TileRequireCode(code: integer, tile: TileIndex)
begin
    let unused = TileUnusedBits(_Tiles[[tile]].descriptor.data_type);
    TileRequire(code MOD (1 << unused) == 0, TileFault_Encoding, tile);
end;

pure func TileUnusedBits(data_type: TileDataType) => integer
begin
    if !(data_type IN {TileDataType_TF32, TileDataType_HF32}) then return 0; end;
    return NumFields(TileFormat(data_type)).item2;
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

// NDF-BEGIN: PTO-TILE-TSUB-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TSUB MUST be [[PTO-TILE-TADD-001]] with left - right in place of the sum.
// NDF-END: PTO-TILE-TSUB-001

func TSUB(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TSUB, destination, left, right);
end;

// NDF-BEGIN: PTO-TILE-TDIV-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TDIV MUST be [[PTO-TILE-TADD-001]] with left / right in place of the sum. An integer
// quotient MUST be rounded toward zero. In this and every other division no integer
// divisor may be zero (TileFault_ZeroDivisor), which MUST be checked last.
// NDF-END: PTO-TILE-TDIV-001

func TDIV(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TDIV, destination, left, right);
end;

func TileRequireDivisors(operation: TileOperation, tile: TileIndex)
begin
    if TileFaulted() || TileArithmeticOf(operation) != TileBinary_Divide then return; end;
    for row = 0 to _Tiles[[tile]].descriptor.valid_rows - 1 do
        for column = 0 to _Tiles[[tile]].descriptor.valid_columns - 1 do
            TileRequireDivisor(TileReadBits(tile, row, column)[63:0], tile);
        end;
    end;
end;

func TileRequireDivisor(divisor: TileElement, tile: TileIndex)
begin
    let data_type = _Tiles[[tile]].descriptor.data_type;
    TileRequire(!TileIsInteger(data_type) || !NumIsZero(TileDecode(divisor, data_type)),
                TileFault_ZeroDivisor, tile);
end;

// NDF-BEGIN: PTO-TILE-TMAX-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMAX and TMIN MUST set each element of D to the greater or the lesser of its
// sources', under [[NUM-COMPARE-001]]. Two NaNs MUST give the canonical one.
// NDF-END: PTO-TILE-TMAX-001

func TMAX(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TMAX, destination, left, right);
end;

func TMIN(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileCombine(TileOperation_TMIN, destination, left, right);
end;

func TileCombine(operation: TileOperation, destination: TileIndex, left: TileIndex,
                 right: TileIndex)
begin
    TileClearFault();
    TileRequireSource(operation, left, left);
    TileRequireSource(operation, right, left);
    TileRequireElementwise(operation, destination, left);
    TileRequireDivisors(operation, right);
    if TileFaulted() then return; end;

    TileWriteCombined(operation, destination, TileReadCodes(left), TileReadCodes(right));
end;

// NDF-BEGIN: PTO-TILE-SCALAR-FORMS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TADDS, TSUBS, TMULS, TDIVS, TMAXS and TMINS MUST give the results of TADD, TSUB, TMUL,
// TDIV, TMAX and TMIN for a right source whose every element is the scalar. A scalar is
// a code of its tile's type, and any higher bits MUST be ignored.
// NDF-END: PTO-TILE-SCALAR-FORMS-001

func TADDS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TADDS, destination, source, scalar);
end;

func TSUBS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TSUBS, destination, source, scalar);
end;

func TMULS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TMULS, destination, source, scalar);
end;

func TDIVS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TDIVS, destination, source, scalar);
end;

func TMAXS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TMAXS, destination, source, scalar);
end;

func TMINS(destination: TileIndex, source: TileIndex, scalar: integer)
begin
    TileCombineScalar(TileOperation_TMINS, destination, source, scalar);
end;

func TileCombineScalar(operation: TileOperation, destination: TileIndex, source: TileIndex,
                       scalar: integer)
begin
    TileClearFault();
    TileRequireSource(operation, source, source);
    TileRequireCode(scalar, source);
    TileRequireElementwise(operation, destination, source);
    if operation == TileOperation_TDIVS then TileRequireDivisor(scalar[63:0], source); end;
    if TileFaulted() then return; end;

    TileWriteCombined(operation, destination, TileReadCodes(source),
                      TileScalarCodes(source, scalar));
end;

func TileWriteCombined(operation: TileOperation, destination: TileIndex, left: TileCodes,
                       right: TileCodes)
begin
    let (d, arithmetic) = (_Tiles[[destination]].descriptor, TileArithmeticOf(operation));
    var codes: TileCodes;
    for index = 0 to d.valid_rows * d.valid_columns - 1 do
        codes[[index]] = TileCombined(arithmetic, left[[index]], right[[index]], d.data_type);
    end;
    TileWriteCodes(destination, codes);
    TilePad(destination);
end;

type TileBinary of enumeration {
    TileBinary_Add, TileBinary_Subtract, TileBinary_Multiply, TileBinary_Divide,
    TileBinary_Maximum, TileBinary_Minimum
};

pure func TileArithmeticOf(operation: TileOperation) => TileBinary
begin
    case operation of
        when TileOperation_TADD, TileOperation_TADDS, TileOperation_TROWSUM, TileOperation_TCOLSUM,
             TileOperation_TROWEXPANDADD, TileOperation_TCOLEXPANDADD => return TileBinary_Add;
        when TileOperation_TSUB, TileOperation_TSUBS,
             TileOperation_TROWEXPANDSUB, TileOperation_TCOLEXPANDSUB => return TileBinary_Subtract;
        when TileOperation_TMUL, TileOperation_TMULS,
             TileOperation_TROWEXPANDMUL, TileOperation_TCOLEXPANDMUL => return TileBinary_Multiply;
        when TileOperation_TDIV, TileOperation_TDIVS,
             TileOperation_TROWEXPANDDIV, TileOperation_TCOLEXPANDDIV => return TileBinary_Divide;
        when TileOperation_TMAX, TileOperation_TMAXS, TileOperation_TROWMAX, TileOperation_TCOLMAX,
             TileOperation_TROWEXPANDMAX, TileOperation_TCOLEXPANDMAX => return TileBinary_Maximum;
        when TileOperation_TMIN, TileOperation_TMINS, TileOperation_TROWMIN, TileOperation_TCOLMIN,
             TileOperation_TROWEXPANDMIN, TileOperation_TCOLEXPANDMIN => return TileBinary_Minimum;
    end;
end;

pure func TileCombined(arithmetic: TileBinary, left: TileElement, right: TileElement,
                       data_type: TileDataType) => TileElement
begin
    let (x, y) = (TileDecode(left, data_type), TileDecode(right, data_type));
    var exact: NumValue;
    case arithmetic of
        when TileBinary_Add => exact = NumSum(x, y, NumRounding_TiesToEven);
        when TileBinary_Subtract => exact = NumDifference(x, y, NumRounding_TiesToEven);
        when TileBinary_Multiply => exact = NumProduct(x, y);
        when TileBinary_Divide =>
            exact = NumQuotient(x, y);
            if TileIsInteger(data_type) then exact = NumFromInteger(NumToInteger(exact)); end;
        when TileBinary_Maximum => exact = NumMaximum(x, y);
        when TileBinary_Minimum => exact = NumMinimum(x, y);
    end;
    // Encoding is the one rounding.
    return TileEncode(exact, data_type);
end;
