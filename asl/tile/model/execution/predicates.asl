// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-PREDICATES","surface":"tile","classification":["model","execution","predicates"],"depends_on":["NUM-EXACT","PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-DEFINEDNESS-PADDING","PTO-TILE-MODEL-EXECUTION-ELEMENTWISE","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATCHING","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Comparing makes a tile of the type Predicate, and selecting reads one.

type TileComparison of enumeration {
    TileComparison_EQ, TileComparison_NE, TileComparison_LT, TileComparison_LE,
    TileComparison_GT, TileComparison_GE
};

// NDF-BEGIN: PTO-TILE-PREDICATE-OPERAND-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The D of a comparison and the mask of a selection MUST be Local, of the type Predicate
// and RowMajor (TileFault_NotPredicate), and have the valid region of the other tiles.
// A mask MUST be checked after the other sources.
// NDF-END: PTO-TILE-PREDICATE-OPERAND-001

func TileRequirePredicate(tile: TileIndex, other: TileIndex)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequireLocal(tile);
    TileRequire(descriptor.data_type == TileDataType_Predicate
                && descriptor.layout == TileLayout_RowMajor, TileFault_NotPredicate, tile);
    TileRequireSameRegion(tile, other);
end;

// NDF-BEGIN: PTO-TILE-TCMP-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TCMP MUST set each element of D to 1 if its sources' are in the given relation under
// [[NUM-COMPARE-001]], and else to 0. So a NaN satisfies only NE. TCMPS MUST do the same
// with a scalar, as in [[PTO-TILE-SCALAR-FORMS-001]].
// NDF-END: PTO-TILE-TCMP-001

func TCMP(destination: TileIndex, left: TileIndex, right: TileIndex, comparison: TileComparison)
begin
    TileClearFault();
    TileRequireSource(TileOperation_TCMP, left, left);
    TileRequireSource(TileOperation_TCMP, right, left);
    TileRequirePredicate(destination, left);
    if TileFaulted() then return; end;

    TileWriteComparison(destination, left, TileReadCodes(right), comparison);
end;

func TCMPS(destination: TileIndex, source: TileIndex, scalar: integer, comparison: TileComparison)
begin
    TileClearFault();
    TileRequireSource(TileOperation_TCMPS, source, source);
    TileRequireCode(scalar, source);
    TileRequirePredicate(destination, source);
    if TileFaulted() then return; end;

    TileWriteComparison(destination, source, TileScalarCodes(source, scalar), comparison);
end;

func TileWriteComparison(destination: TileIndex, left: TileIndex, right: TileCodes,
                         comparison: TileComparison)
begin
    let a = TileReadMatrix(left);
    var codes: TileCodes;
    for index = 0 to a.rows * a.columns - 1 do
        let order = NumCompare(a.elements[[index]], TileDecode(right[[index]], a.data_type));
        codes[[index]][0] = if TileSatisfies(order, comparison) then '1' else '0';
    end;
    TileWriteCodes(destination, codes);
    TilePad(destination);
end;

pure func TileSatisfies(order: NumOrder, comparison: TileComparison) => boolean
begin
    case comparison of
        when TileComparison_EQ => return order == NumOrder_Equal;
        when TileComparison_NE => return order != NumOrder_Equal;
        when TileComparison_LT => return order == NumOrder_Less;
        when TileComparison_LE => return order IN {NumOrder_Less, NumOrder_Equal};
        when TileComparison_GT => return order == NumOrder_Greater;
        when TileComparison_GE => return order IN {NumOrder_Greater, NumOrder_Equal};
    end;
end;

// NDF-BEGIN: PTO-TILE-TSEL-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TSEL MUST give each element of D the bits of its second source where the mask is 0, and
// else those of its first. TSELS MUST do the same with a scalar for the second source.
// NDF-END: PTO-TILE-TSEL-001

func TSEL(destination: TileIndex, mask: TileIndex, if_true: TileIndex, if_false: TileIndex)
begin
    TileClearFault();
    TileRequireSource(TileOperation_TSEL, if_true, if_true);
    TileRequireSource(TileOperation_TSEL, if_false, if_true);
    TileSelect(TileOperation_TSEL, destination, mask, if_true, TileReadCodes(if_false));
end;

func TSELS(destination: TileIndex, mask: TileIndex, if_true: TileIndex, scalar: integer)
begin
    TileClearFault();
    TileRequireSource(TileOperation_TSELS, if_true, if_true);
    TileSelect(TileOperation_TSELS, destination, mask, if_true, TileScalarCodes(if_true, scalar));
end;

func TileSelect(operation: TileOperation, destination: TileIndex, mask: TileIndex,
                if_true: TileIndex, if_false: TileCodes)
begin
    TileRequirePredicate(mask, if_true);
    TileRequireDefined(mask);
    TileRequireElementwise(operation, destination, if_true);
    if TileFaulted() then return; end;

    let (d, choices) = (_Tiles[[destination]].descriptor, TileReadCodes(mask));
    var codes = TileReadCodes(if_true);
    for index = 0 to d.valid_rows * d.valid_columns - 1 do
        if IsZero(choices[[index]]) then codes[[index]] = if_false[[index]]; end;
    end;
    TileWriteCodes(destination, codes);
    TilePad(destination);
end;
