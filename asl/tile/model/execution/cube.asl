// PTO-UNIT: {"id":"PTO-TILE-MODEL-EXECUTION-CUBE","surface":"tile","classification":["model","execution","cube"],"depends_on":["PTO-TILE-MODEL-EXECUTION-MATRICES","PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// The CUBE unit multiplies matrices:
//
//     TMATMUL        D = A x B
//     TMATMUL_BIAS   D = A x B + bias
//     TMATMUL_ACC    D = C + A x B
//
// TGEMV, TGEMV_BIAS and TGEMV_ACC do the same where A is a single row.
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
    TileClearFault();
    TileRequireProduct(destination, left, right);
    if TileFaulted() then return; end;

    let product = TileAddProduct(TileZeroMatrix(destination), left, right);
    TileWriteMatrix(destination, product);
end;

// NDF-BEGIN: PTO-CUBE-TMATMUL-BIAS-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL_BIAS MUST form the sums of [[PTO-CUBE-TMATMUL-001]], and then add
// bias[0, n] to each finished sum in column n.
// NDF-END: PTO-CUBE-TMATMUL-BIAS-001

func TMATMUL_BIAS(destination: TileIndex, left: TileIndex, right: TileIndex, bias: TileIndex)
begin
    TileClearFault();
    TileRequireProduct(destination, left, right);
    TileRequireBias(bias, destination);
    if TileFaulted() then return; end;

    let product = TileAddProduct(TileZeroMatrix(destination), left, right);
    TileWriteMatrix(destination, TileAddBias(product, bias));
end;

// NDF-BEGIN: PTO-CUBE-TMATMUL-ACC-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// TMATMUL_ACC MUST form the sums of [[PTO-CUBE-TMATMUL-001]], but start each
// from C[m, n]. C MUST keep its contents.
// NDF-END: PTO-CUBE-TMATMUL-ACC-001

func TMATMUL_ACC(destination: TileIndex, accumulator: TileIndex, left: TileIndex, right: TileIndex)
begin
    TileClearFault();
    TileRequireProduct(destination, left, right);
    TileRequireAccumulator(accumulator, destination);
    if TileFaulted() then return; end;

    let total = TileAddProduct(TileReadMatrix(accumulator), left, right);
    TileWriteMatrix(destination, total);
end;

// NDF-BEGIN: PTO-CUBE-TGEMV-001
// ndf: kind=executable level=L3 layer=tile status=accepted
// Where [[PTO-CUBE-VECTOR-001]] holds, TGEMV, TGEMV_BIAS and TGEMV_ACC MUST
// have the results and faults of TMATMUL, TMATMUL_BIAS and TMATMUL_ACC.
// NDF-END: PTO-CUBE-TGEMV-001

func TGEMV(destination: TileIndex, vector: TileIndex, matrix: TileIndex)
begin
    TileClearFault();
    TileRequireVector(vector);
    if TileFaulted() then return; end;

    TMATMUL(destination, vector, matrix);
end;

func TGEMV_BIAS(destination: TileIndex, vector: TileIndex, matrix: TileIndex, bias: TileIndex)
begin
    TileClearFault();
    TileRequireVector(vector);
    if TileFaulted() then return; end;

    TMATMUL_BIAS(destination, vector, matrix, bias);
end;

func TGEMV_ACC(destination: TileIndex, accumulator: TileIndex, vector: TileIndex, matrix: TileIndex)
begin
    TileClearFault();
    TileRequireVector(vector);
    if TileFaulted() then return; end;

    TMATMUL_ACC(destination, accumulator, vector, matrix);
end;

// NDF-BEGIN: PTO-CUBE-SUM-ORDER-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Each sum MUST be formed by one call of TileMultiplyAddHook for each k, in
// ascending order, and then, if there is a bias, one call of TileBiasHook. An
// operation that faults MUST call neither.
// NDF-END: PTO-CUBE-SUM-ORDER-001

// start + A x B
func TileAddProduct(start: TileMatrix, left: TileIndex, right: TileIndex) => TileMatrix
begin
    let a = TileReadMatrix(left);
    let b = TileReadMatrix(right);
    let arithmetic = TileArithmetic {
        left_type = a.data_type,
        right_type = b.data_type,
        sum_type = start.data_type
    };
    var d = start;
    for m = 0 to d.rows - 1 do
        for n = 0 to d.columns - 1 do
            var sum = d.elements[[m * d.columns + n]];
            for k = 0 to a.columns - 1 do
                let a_mk = a.elements[[m * a.columns + k]];
                let b_kn = b.elements[[k * b.columns + n]];
                sum = TileMultiplyAddHook(sum, a_mk, b_kn, arithmetic);
            end;
            d.elements[[m * d.columns + n]] = sum;
        end;
    end;
    return d;
end;

// product + bias, in every row
func TileAddBias(product: TileMatrix, bias: TileIndex) => TileMatrix
begin
    let bias_row = TileReadMatrix(bias);
    var d = product;
    for m = 0 to d.rows - 1 do
        for n = 0 to d.columns - 1 do
            let sum = d.elements[[m * d.columns + n]];
            let bias_n = bias_row.elements[[n]];
            d.elements[[m * d.columns + n]] = TileBiasHook(sum, bias_n, d.data_type);
        end;
    end;
    return d;
end;

// NDF-BEGIN: PTO-CUBE-ARITHMETIC-HOOKS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// All arithmetic on elements MUST be done by the two hooks, which an
// implementation may replace. By default each MUST compute the exact result
// and wrap it to the type of the sum: overflow neither saturates nor faults.
// NDF-END: PTO-CUBE-ARITHMETIC-HOOKS-001

// What a multiply-add needs to know besides the bits of its operands.
type TileArithmetic of record {
    left_type: TileDataType,
    right_type: TileDataType,
    sum_type: TileDataType
};

impdef func TileMultiplyAddHook(sum: TileElement, left: TileElement, right: TileElement,
                                arithmetic: TileArithmetic) => TileElement
begin
    let a = TileDecodeInteger(left, arithmetic.left_type);
    let b = TileDecodeInteger(right, arithmetic.right_type);
    let exact = TileDecodeInteger(sum, arithmetic.sum_type) + a * b;
    return TileEncodeInteger(exact, arithmetic.sum_type);
end;

impdef func TileBiasHook(sum: TileElement, bias: TileElement, sum_type: TileDataType) => TileElement
begin
    let exact = TileDecodeInteger(sum, sum_type) + TileDecodeInteger(bias, sum_type);
    return TileEncodeInteger(exact, sum_type);
end;
