// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-CUBE","surface":"tile","classification":["model","execution","cube"],"depends_on":["NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-ROUNDING","NUM-VALUES","PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-EXECUTION-MATRIX-SCALES","PTO-TILE-MODEL-EXECUTION-MAXIMA","PTO-TILE-MODEL-EXECUTION-POST-PROCESS","PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","PTO-TILE-MODEL-LEGALITY-PRODUCTS","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// The CUBE unit multiplies matrices:
//
//     TMATMUL        D = A x B
//     TMATMUL_BIAS   D = A x B + bias
//     TMATMUL_ACC    D = C + A x B
//
// The three _MX forms first multiply A and B by their scales, and the six TGEMV
// forms do the same as all these where A is a single row. TileMultiply has the
// steps that they share.
//
// This is an independent model, written from public facts about the PTO tile
// instructions. It is not the PTO standard, and has no authority over it.

// NDF-BEGIN: PTO-CUBE-TMATMUL-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL MUST set D[m, n] to the sum over k of A[m, k] * B[k, n], starting
// from zero. What D held before MUST NOT matter.
// NDF-END: PTO-CUBE-TMATMUL-001

func TMATMUL(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileMultiply(TileProductOf(TileOperation_TMATMUL, destination, left, right));
end;

// NDF-BEGIN: PTO-CUBE-TMATMUL-BIAS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL_BIAS MUST form the sums of [[PTO-CUBE-TMATMUL-001]], and then add
// bias[0, n] to each finished sum in column n.
// NDF-END: PTO-CUBE-TMATMUL-BIAS-001

func TMATMUL_BIAS(destination: TileIndex, left: TileIndex, right: TileIndex, bias: TileIndex)
begin
    var product = TileProductOf(TileOperation_TMATMUL_BIAS, destination, left, right);
    product.bias = TileUse(bias);
    TileMultiply(product);
end;

// NDF-BEGIN: PTO-CUBE-TMATMUL-ACC-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL_ACC MUST form the sums of [[PTO-CUBE-TMATMUL-001]], but start each
// from C[m, n]. C MUST keep its contents.
// NDF-END: PTO-CUBE-TMATMUL-ACC-001

func TMATMUL_ACC(destination: TileIndex, accumulator: TileIndex, left: TileIndex, right: TileIndex)
begin
    var product = TileProductOf(TileOperation_TMATMUL_ACC, destination, left, right);
    product.accumulator = TileUse(accumulator);
    TileMultiply(product);
end;

// NDF-BEGIN: PTO-CUBE-TMATMUL-MX-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL_MX, TMATMUL_MX_BIAS and TMATMUL_MX_ACC MUST be TMATMUL, TMATMUL_BIAS
// and TMATMUL_ACC on the values that [[PTO-CUBE-SCALES-001]] gives A and B.
// NDF-END: PTO-CUBE-TMATMUL-MX-001

func TMATMUL_MX(destination: TileIndex, left: TileIndex, left_scale: TileIndex, right: TileIndex,
                right_scale: TileIndex)
begin
    var product = TileProductOf(TileOperation_TMATMUL_MX, destination, left, right);
    product.left_scale = left_scale;
    product.right_scale = right_scale;
    TileMultiply(product);
end;

func TMATMUL_MX_BIAS(destination: TileIndex, left: TileIndex, left_scale: TileIndex,
                     right: TileIndex, right_scale: TileIndex, bias: TileIndex)
begin
    var product = TileProductOf(TileOperation_TMATMUL_MX_BIAS, destination, left, right);
    product.left_scale = left_scale;
    product.right_scale = right_scale;
    product.bias = TileUse(bias);
    TileMultiply(product);
end;

func TMATMUL_MX_ACC(destination: TileIndex, accumulator: TileIndex, left: TileIndex,
                    left_scale: TileIndex, right: TileIndex, right_scale: TileIndex)
begin
    var product = TileProductOf(TileOperation_TMATMUL_MX_ACC, destination, left, right);
    product.left_scale = left_scale;
    product.right_scale = right_scale;
    product.accumulator = TileUse(accumulator);
    TileMultiply(product);
end;

// NDF-BEGIN: PTO-CUBE-TGEMV-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Where [[PTO-CUBE-VECTOR-001]] holds, TGEMV, TGEMV_BIAS and TGEMV_ACC MUST
// have the results of TMATMUL, TMATMUL_BIAS and TMATMUL_ACC.
// NDF-END: PTO-CUBE-TGEMV-001

func TGEMV(destination: TileIndex, vector: TileIndex, matrix: TileIndex)
begin
    TileMultiply(TileProductOf(TileOperation_TGEMV, destination, vector, matrix));
end;

func TGEMV_BIAS(destination: TileIndex, vector: TileIndex, matrix: TileIndex, bias: TileIndex)
begin
    var product = TileProductOf(TileOperation_TGEMV_BIAS, destination, vector, matrix);
    product.bias = TileUse(bias);
    TileMultiply(product);
end;

func TGEMV_ACC(destination: TileIndex, accumulator: TileIndex, vector: TileIndex, matrix: TileIndex)
begin
    var product = TileProductOf(TileOperation_TGEMV_ACC, destination, vector, matrix);
    product.accumulator = TileUse(accumulator);
    TileMultiply(product);
end;

// NDF-BEGIN: PTO-CUBE-TGEMV-MX-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Where [[PTO-CUBE-VECTOR-001]] holds, TGEMV_MX, TGEMV_MX_BIAS and TGEMV_MX_ACC
// MUST have the results of their TMATMUL forms.
// NDF-END: PTO-CUBE-TGEMV-MX-001

func TGEMV_MX(destination: TileIndex, vector: TileIndex, vector_scale: TileIndex, matrix: TileIndex,
              matrix_scale: TileIndex)
begin
    var product = TileProductOf(TileOperation_TGEMV_MX, destination, vector, matrix);
    product.left_scale = vector_scale;
    product.right_scale = matrix_scale;
    TileMultiply(product);
end;

func TGEMV_MX_BIAS(destination: TileIndex, vector: TileIndex, vector_scale: TileIndex,
                   matrix: TileIndex, matrix_scale: TileIndex, bias: TileIndex)
begin
    var product = TileProductOf(TileOperation_TGEMV_MX_BIAS, destination, vector, matrix);
    product.left_scale = vector_scale;
    product.right_scale = matrix_scale;
    product.bias = TileUse(bias);
    TileMultiply(product);
end;

func TGEMV_MX_ACC(destination: TileIndex, accumulator: TileIndex, vector: TileIndex,
                  vector_scale: TileIndex, matrix: TileIndex, matrix_scale: TileIndex)
begin
    var product = TileProductOf(TileOperation_TGEMV_MX_ACC, destination, vector, matrix);
    product.left_scale = vector_scale;
    product.right_scale = matrix_scale;
    product.accumulator = TileUse(accumulator);
    TileMultiply(product);
end;

pure func TileProductOf(operation: TileOperation, destination: TileIndex, left: TileIndex,
                        right: TileIndex) => TileProduct
begin
    var product: TileProduct;
    product.operation = operation;
    product.destination = destination;
    product.left = left;
    product.right = right;
    return product;
end;

// NDF-BEGIN: PTO-CUBE-SHARED-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// In the TMATMUL forms B, or both A and B, may be Shared, with the results that
// Local factors of the same values would give. Every operand other than a
// factor and its scales MUST be Local.
// NDF-END: PTO-CUBE-SHARED-001

// NDF-BEGIN: PTO-CUBE-OUTPUTS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// A product MUST read all its sources before it writes D or a maximum, so an
// output may be a source unless a clause forbids it. It MUST NOT pad its outputs.
// NDF-END: PTO-CUBE-OUTPUTS-001

func TileMultiply(product: TileProduct)
begin
    TileClearFault();
    TileRequireProduct(product);
    if TileFaulted() then return; end;

    var sums = TileAddProduct(TileStartingSums(product), product);
    if product.bias.present then sums = TileAddBias(sums, product.bias.tile); end;
    let output = TilePostProcess(sums, _Tiles[[product.destination]].descriptor.data_type);
    TileWriteMaxima(sums);
    TileWriteMatrix(product.destination, output);
end;

readonly func TileStartingSums(product: TileProduct) => TileMatrix
begin
    if !product.accumulator.present then
        let (m, n, -) = TileProductShape(product);
        return TileZeroMatrix(TileSumType(_Tiles[[product.left]].descriptor.data_type), m, n);
    end;
    let c = TileReadMatrix(product.accumulator.tile);
    return if _TileCube.c_scale.present then TileApplyCScale(c, _TileCube.c_scale.tile) else c;
end;

// NDF-BEGIN: PTO-CUBE-SUM-ORDER-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Each sum MUST be formed by one call of TileMultiplyAddHook for each k, in
// ascending order, and then, if there is a bias, one call of TileBiasHook. An
// operation that faults MUST call neither.
// NDF-END: PTO-CUBE-SUM-ORDER-001

// start + A x B
func TileAddProduct(start: TileMatrix, product: TileProduct) => TileMatrix
begin
    let scaled = TileIsMXForm(product.operation);
    let a = if scaled then TileReadScaledFactor(product.left, product.left_scale, TileSide_Left)
            else TileReadFactor(product.left, TileSide_Left);
    let b = if scaled then TileReadScaledFactor(product.right, product.right_scale, TileSide_Right)
            else TileReadFactor(product.right, TileSide_Right);
    let arithmetic = TileArithmetic {
        left_type = a.data_type,
        right_type = b.data_type,
        sum_format = TileFormat(start.data_type),
        control = if scaled then NumIEEE() else TileArithmeticControl()
    };
    let depth = a.columns;
    var d = start;
    for m = 0 to d.rows - 1 do
        for n = 0 to d.columns - 1 do
            var sum = TileEntry(start, m, n);
            for k = 0 to depth - 1 do
                let a_mk = a.elements[[m * depth + k]];
                let b_kn = b.elements[[n * depth + k]];
                sum = TileMultiplyAddHook(sum, a_mk, b_kn, arithmetic);
            end;
            d.elements[[m * d.columns + n]] = sum;
        end;
    end;
    return d;
end;

// sums + bias, in every row
func TileAddBias(sums: TileMatrix, bias: TileIndex) => TileMatrix
begin
    let bias_row = TileReadMatrix(bias);
    var d = sums;
    for m = 0 to d.rows - 1 do
        for n = 0 to d.columns - 1 do
            let (sum, bias_n) = (TileEntry(sums, m, n), bias_row.elements[[n]]);
            d.elements[[m * d.columns + n]] = TileBiasHook(sum, bias_n, TileFormat(d.data_type));
        end;
    end;
    return d;
end;

// NDF-BEGIN: PTO-CUBE-ARITHMETIC-HOOKS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Sums MUST be formed by the two hooks, which an implementation may replace. By
// default each MUST round its exact result once, to the type of the sum. A
// multiply-add without MX MUST obey [[PTO-TILE-CONTROLS-001]]. The MX forms and the
// bias MUST use RNE and not saturate, so that an integer wraps.
// NDF-END: PTO-CUBE-ARITHMETIC-HOOKS-001

// What a multiply-add needs to know besides the values of its operands.
type TileArithmetic of record {
    left_type: TileDataType,
    right_type: TileDataType,
    sum_format: NumFormat,
    control: NumControl
};

impdef func TileMultiplyAddHook(sum: NumValue, left: NumValue, right: NumValue,
                                arithmetic: TileArithmetic) => NumValue
begin
    return NumMultiplyAdd(left, right, sum, arithmetic.sum_format, arithmetic.control);
end;

impdef func TileBiasHook(sum: NumValue, bias: NumValue, sum_format: NumFormat) => NumValue
begin
    return NumRound(NumSum(sum, bias, NumRounding_TiesToEven), sum_format, NumIEEE());
end;
