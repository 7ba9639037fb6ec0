// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","surface":"tile","classification":["model","legality","matrix-operands"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-LEGALITY-TARGETS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-ATTRIBUTES","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Which tiles can take part in a matrix product D = C + A x B + bias.
//
//     Role   Valid region   Layout if Local        Data type
//     A      M x K          CUBE_M16 or CUBE_M32   floating, signed or unsigned
//     B      K x N          CUBE_N8                of the same class as A
//     C      M x N          that of D              the sum's: FP32, S32 or U32
//     D      M x N          that of A              the sum's, unless it is converted
//     bias   1 x N          RowMajor               the sum's

// One call of a mnemonic. The scales mean something only in the MX forms.
type TileProduct of record {
    operation: TileOperation,
    destination: TileIndex,
    left: TileIndex,
    left_scale: TileIndex,
    right: TileIndex,
    right_scale: TileIndex,
    accumulator: TileOption,
    bias: TileOption
};

// NDF-BEGIN: PTO-CUBE-OPERAND-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// A and B MUST have types that [[PTO-TILE-OPERATION-TYPES-001]] gives the operation
// (TileFault_MatrixInputType). They may differ, but both MUST be floating, both
// signed or both unsigned (TileFault_MatrixTypeMix). The sum is then FP32, S32 or
// U32. C, the bias, the maxima and an unconverted D MUST have the type of the sum
// (TileFault_MatrixSumType).
// NDF-END: PTO-CUBE-OPERAND-TYPES-001

// The type in which products of `input_type` are added up.
pure func TileSumType(input_type: TileDataType) => TileDataType
begin
    if !TileIsInteger(input_type) then return TileDataType_FP32; end;
    return if TileIsSignedInteger(input_type) then TileDataType_S32 else TileDataType_U32;
end;

// NDF-BEGIN: PTO-CUBE-OPERAND-SHAPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The valid region of A gives M and K, and the valid columns of B give N, each
// after any transposition. M MUST be at most 32. The valid regions MUST be K x N
// for B, M x N for D and C, 1 x N for the bias, and for every other operand what
// its own clause says (TileFault_MatrixShape).
// NDF-END: PTO-CUBE-OPERAND-SHAPES-001

// The rows and columns of a factor as the product sees it.
readonly func TileFactorShape(tile: TileIndex, transposed: boolean) => (integer, integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    if transposed then return (descriptor.valid_columns, descriptor.valid_rows); end;
    return (descriptor.valid_rows, descriptor.valid_columns);
end;

// M, N and K.
readonly func TileProductShape(product: TileProduct) => (integer, integer, integer)
begin
    let (m, k) = TileFactorShape(product.left, _TileCube.transpose_left);
    let (-, n) = TileFactorShape(product.right, _TileCube.transpose_right);
    return (m, n, k);
end;

// NDF-BEGIN: PTO-CUBE-OPERAND-LAYOUTS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// A Local A MUST be CUBE_M16 or CUBE_M32, and a Local B CUBE_N8. D MUST have the
// layout of a Local A. With a Shared A, D MUST be CUBE_M16 if M is at most 16 and
// else CUBE_M32, though an _ACC form may always use CUBE_M32. C MUST have the
// layout of D, the bias RowMajor, and every other operand what its own clause
// says (TileFault_MatrixLayout).
// NDF-END: PTO-CUBE-OPERAND-LAYOUTS-001

func TileRequireLeft(product: TileProduct)
begin
    let left = product.left;
    let a = _Tiles[[left]].descriptor;
    let (m, -, -) = TileProductShape(product);
    TileRequireAllocated(left);
    if TileIsVectorForm(product.operation) then TileRequireVector(left); end;
    TileRequireTransposable(left, _TileCube.transpose_left);
    TileRequire(TileOperationTakes(product.operation, a.data_type),
                TileFault_MatrixInputType, left);
    TileRequire(_Tiles[[left]].shared || a.layout IN {TileLayout_CUBE_M16, TileLayout_CUBE_M32},
                TileFault_MatrixLayout, left);
    TileRequire(m <= 32, TileFault_MatrixShape, left);
    TileRequireDefined(left);
end;

func TileRequireRight(product: TileProduct)
begin
    let right = product.right;
    let (a, b) = (_Tiles[[product.left]].descriptor, _Tiles[[right]].descriptor);
    let (-, -, k) = TileProductShape(product);
    let (b_rows, -) = TileFactorShape(right, _TileCube.transpose_right);
    TileRequireAllocated(right);
    if TileIsVectorForm(product.operation) then TileRequireLocal(right); end;
    if _Tiles[[product.left]].shared then TileRequireShared(right); end;
    TileRequireTransposable(right, _TileCube.transpose_right);
    TileRequire(TileOperationTakes(product.operation, b.data_type),
                TileFault_MatrixInputType, right);
    TileRequire(TileSumType(b.data_type) == TileSumType(a.data_type),
                TileFault_MatrixTypeMix, right);
    TileRequire(_Tiles[[right]].shared || b.layout == TileLayout_CUBE_N8,
                TileFault_MatrixLayout, right);
    TileRequire(b_rows == k, TileFault_MatrixShape, right);
    TileRequireDefined(right);
end;

// The layout that D must have.
readonly func TileSumLayout(product: TileProduct) => TileLayout
begin
    if !_Tiles[[product.left]].shared then return _Tiles[[product.left]].descriptor.layout; end;
    let (m, -, -) = TileProductShape(product);
    let chosen = _Tiles[[product.destination]].descriptor.layout;
    let tall = m > 16 || (product.accumulator.present && chosen == TileLayout_CUBE_M32);
    return if tall then TileLayout_CUBE_M32 else TileLayout_CUBE_M16;
end;

// The rules shared by the operands that hold sums: C, the bias and the maxima.
func TileRequireSums(tile: TileIndex, sum_type: TileDataType, layout: TileLayout,
                     rows: integer, columns: integer)
begin
    TileRequireLocal(tile);
    TileRequire(_Tiles[[tile]].descriptor.data_type == sum_type, TileFault_MatrixSumType, tile);
    TileRequireForm(tile, layout, rows, columns);
end;

func TileRequireForm(tile: TileIndex, layout: TileLayout, rows: integer, columns: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequire(descriptor.layout == layout, TileFault_MatrixLayout, tile);
    TileRequire(descriptor.valid_rows == rows, TileFault_MatrixShape, tile);
    TileRequire(descriptor.valid_columns == columns, TileFault_MatrixShape, tile);
end;

// NDF-BEGIN: PTO-CUBE-DISTINCT-ACCUMULATOR-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// C and D MUST be different tiles (TileFault_MatrixAlias). This MUST be checked
// before the other rules for C.
// NDF-END: PTO-CUBE-DISTINCT-ACCUMULATOR-001

func TileRequireAccumulator(accumulator: TileIndex, destination: TileIndex, sum_type: TileDataType)
begin
    let d = _Tiles[[destination]].descriptor;
    TileRequire(accumulator != destination, TileFault_MatrixAlias, accumulator);
    TileRequireSums(accumulator, sum_type, d.layout, d.valid_rows, d.valid_columns);
    TileRequireDefined(accumulator);
end;

// NDF-BEGIN: PTO-CUBE-VECTOR-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// In the TGEMV forms A and B MUST be Local, and A MUST have one valid row
// (TileFault_NotVector). That MUST be checked straight after the location of A.
// NDF-END: PTO-CUBE-VECTOR-001

func TileRequireVector(vector: TileIndex)
begin
    TileRequireLocal(vector);
    TileRequire(_Tiles[[vector]].descriptor.valid_rows == 1, TileFault_NotVector, vector);
end;

// NDF-BEGIN: PTO-CUBE-TRANSPOSE-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Only a Shared factor may be transposed (TileFault_Transpose). The product MUST
// then see the transposes of that factor and of its scales, and change neither.
// NDF-END: PTO-CUBE-TRANSPOSE-001

func TileRequireTransposable(factor: TileIndex, transposed: boolean)
begin
    TileRequire(!transposed || _Tiles[[factor]].shared, TileFault_Transpose, factor);
end;
