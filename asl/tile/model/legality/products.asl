// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-PRODUCTS","surface":"tile","classification":["model","legality","products"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-EXECUTION-MATRIX-SCALES","PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","PTO-TILE-MODEL-LEGALITY-POST-PROCESS","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Every rule of a matrix product, in the order in which they are checked.

// NDF-BEGIN: PTO-CUBE-CHECK-ORDER-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Operands MUST be checked in the order A, its scales, B, its scales, D, C or the
// bias, CScale, the conversion's words, the slopes, and the maxima. Each MUST be
// checked for allocation, location, data type, layout, shape and, if it is a
// source, [[PTO-TILE-DEFINED-SOURCES-001]], in that order.
// NDF-END: PTO-CUBE-CHECK-ORDER-001

func TileRequireProduct(product: TileProduct)
begin
    let destination = product.destination;
    let (m, n, k) = TileProductShape(product);
    let sum_type = TileSumType(_Tiles[[product.left]].descriptor.data_type);
    let scaled = TileIsMXForm(product.operation);

    TileRequire(TileTargetHas(_TileTarget, product.operation), TileFault_Target, destination);
    TileRequireLeft(product);
    if scaled then TileRequireScales(product.left_scale, product.left, m, k, TileSide_Left); end;
    TileRequireRight(product);
    if scaled then TileRequireScales(product.right_scale, product.right, n, k, TileSide_Right); end;

    TileRequireLocal(destination);
    TileRequireOutputType(destination, sum_type);
    TileRequireForm(destination, TileSumLayout(product), m, n);
    if product.accumulator.present then
        TileRequireAccumulator(product.accumulator.tile, destination, sum_type);
    end;
    if product.bias.present then
        TileRequireSums(product.bias.tile, sum_type, TileLayout_RowMajor, 1, n);
        TileRequireDefined(product.bias.tile);
    end;
    if _TileCube.c_scale.present then
        TileRequireCScale(_TileCube.c_scale.tile, product, sum_type);
    end;

    TileRequireParameters(destination);
    TileRequireMaxima(destination, sum_type);
end;
