// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-UNARY","surface":"tile","classification":["model","execution","unary"],"depends_on":["NUM-FUNCTIONS","NUM-VALUES","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Operations that compute each element from the one at the same position.

// NDF-BEGIN: PTO-TILE-TEXP-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TEXP MUST set each element of D to TileExponentialHook of its source's, rounded
// with RNE whatever the attributes say. By default the hook is
// [[NUM-EXPONENTIAL-001]]; an implementation may replace it with its own approximation.
// NDF-END: PTO-TILE-TEXP-001

func TEXP(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TEXP, destination, source);
end;

impdef func TileExponentialHook(value: NumValue, data_type: TileDataType) => NumValue
begin
    return NumExponential(value);
end;

// NDF-BEGIN: PTO-TILE-FUNCTIONS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TLOG, TRECIP, TSQRT and TRSQRT MUST be [[PTO-TILE-TEXP-001]] with TileFunctionHook. By
// default it MUST give ln x, 1 / x, the root of x, or 1 over that root, with the special
// values of [[NUM-LOGARITHM-001]], [[NUM-QUOTIENT-001]] and [[NUM-SQUARE-ROOT-001]], so that
// each result is rounded once.
// NDF-END: PTO-TILE-FUNCTIONS-001

func TLOG(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TLOG, destination, source);
end;

func TRECIP(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TRECIP, destination, source);
end;

func TSQRT(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TSQRT, destination, source);
end;

func TRSQRT(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TRSQRT, destination, source);
end;

impdef func TileFunctionHook(operation: TileOperation, value: NumValue,
                             data_type: TileDataType) => NumValue
begin
    case operation of
        when TileOperation_TLOG => return NumLogarithm(value);
        when TileOperation_TRECIP => return NumQuotient(NumFromInteger(1), value);
        when TileOperation_TSQRT => return NumSquareRoot(value);
        when TileOperation_TRSQRT => return NumQuotient(NumFromInteger(1), NumSquareRoot(value));
    end;
end;

// NDF-BEGIN: PTO-TILE-TABS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TABS MUST clear the sign of a floating element and keep its other bits, even in a NaN.
// It MUST negate a negative integer, and so leave the least one as it is.
// NDF-END: PTO-TILE-TABS-001

func TABS(destination: TileIndex, source: TileIndex)
begin
    TileMap(TileOperation_TABS, destination, source);
end;

func TileMap(operation: TileOperation, destination: TileIndex, source: TileIndex)
begin
    TileClearFault();
    TileRequireSource(operation, source, source);
    TileRequireElementwise(operation, destination, source);
    if TileFaulted() then return; end;

    let d = _Tiles[[destination]].descriptor;
    var codes = TileReadCodes(source);
    for index = 0 to d.valid_rows * d.valid_columns - 1 do
        codes[[index]] = TileMapped(operation, codes[[index]], d.data_type);
    end;
    TileWriteCodes(destination, codes);
    TilePad(destination);
end;

func TileMapped(operation: TileOperation, element: TileElement,
                data_type: TileDataType) => TileElement
begin
    let value = TileDecode(element, data_type);
    case operation of
        when TileOperation_TABS =>
            if TileIsInteger(data_type) then return TileEncode(NumAbsolute(value), data_type); end;
            var magnitude = element;
            magnitude[TileElementWidth(data_type) - 1] = '0';
            return magnitude;
        when TileOperation_TEXP =>
            return TileEncode(TileExponentialHook(value, data_type), data_type);
        otherwise =>
            return TileEncode(TileFunctionHook(operation, value, data_type), data_type);
    end;
end;
