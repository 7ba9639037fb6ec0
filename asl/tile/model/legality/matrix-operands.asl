// PTO-UNIT: {"id":"PTO-TILE-MODEL-LEGALITY-MATRIX-OPERANDS","surface":"tile","classification":["model","legality","matrix-operands"],"depends_on":["PTO-TILE-MODEL-DEFINEDNESS-ELEMENTS","PTO-TILE-MODEL-NUMERIC-DATA-TYPES","PTO-TILE-MODEL-SHAPE-LAYOUTS","PTO-TILE-MODEL-STATE-ALLOCATION","PTO-TILE-MODEL-STATE-FAULTS","PTO-TILE-MODEL-STATE-REGISTERS"]}
//
// Which tiles can take part in a matrix product D = C + A x B + bias.
//
//     Role   Valid region   Layout                 Data type
//     A      M x K          CUBE_M16 or CUBE_M32   4, 8 or 16 bits
//     B      K x N          CUBE_N8                4, 8 or 16 bits, signed if A is
//     D, C   M x N          that of A              S32 if A is signed, else U32
//     bias   1 x N          RowMajor               that of D

// NDF-BEGIN: PTO-CUBE-OPERAND-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// A and B MUST have elements of 4, 8 or 16 bits (TileFault_MatrixInputType).
// Their widths may differ, but both MUST be signed or both unsigned
// (TileFault_MatrixTypeMix). D, C and the bias MUST be S32 for signed inputs
// and U32 for unsigned ones (TileFault_MatrixSumType).
// NDF-END: PTO-CUBE-OPERAND-TYPES-001

// NDF-BEGIN: PTO-CUBE-OPERAND-LAYOUTS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// A MUST be CUBE_M16 or CUBE_M32, and D and C MUST have the layout of A. B MUST
// be CUBE_N8, and the bias RowMajor (TileFault_MatrixLayout).
// NDF-END: PTO-CUBE-OPERAND-LAYOUTS-001

// NDF-BEGIN: PTO-CUBE-OPERAND-SHAPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// The valid region of A gives M and K, and the valid columns of B give N. The
// valid regions MUST be K x N for B, M x N for D and C, and 1 x N for the bias
// (TileFault_MatrixShape).
// NDF-END: PTO-CUBE-OPERAND-SHAPES-001

// NDF-BEGIN: PTO-CUBE-CHECK-ORDER-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// Operands MUST be checked in the order A, B, D, and then C or the bias. Each
// MUST be checked for allocation, data type, layout, shape and, if it is a
// source, [[PTO-TILE-DEFINED-SOURCES-001]], in that order.
// NDF-END: PTO-CUBE-CHECK-ORDER-001

func TileRequireProduct(destination: TileIndex, left: TileIndex, right: TileIndex)
begin
    let a = _Tiles[[left]].descriptor;
    let b = _Tiles[[right]].descriptor;
    let sum_type = TileSumType(a.data_type);

    TileRequireAllocated(left);
    TileRequire(TileIsMatrixInput(a.data_type), TileFault_MatrixInputType, left);
    TileRequire(a.layout IN {TileLayout_CUBE_M16, TileLayout_CUBE_M32},
                TileFault_MatrixLayout, left);
    TileRequireDefined(left);

    TileRequireAllocated(right);
    TileRequire(TileIsMatrixInput(b.data_type), TileFault_MatrixInputType, right);
    TileRequire(TileSumType(b.data_type) == sum_type, TileFault_MatrixTypeMix, right);
    TileRequire(b.layout == TileLayout_CUBE_N8, TileFault_MatrixLayout, right);
    TileRequire(b.valid_rows == a.valid_columns, TileFault_MatrixShape, right);
    TileRequireDefined(right);

    TileRequireSums(destination, sum_type, a.layout, a.valid_rows, b.valid_columns);
end;

func TileRequireBias(bias: TileIndex, destination: TileIndex)
begin
    let d = _Tiles[[destination]].descriptor;
    TileRequireSums(bias, d.data_type, TileLayout_RowMajor, 1, d.valid_columns);
    TileRequireDefined(bias);
end;

// NDF-BEGIN: PTO-CUBE-DISTINCT-ACCUMULATOR-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// C and D MUST be different tiles (TileFault_MatrixAlias). This MUST be checked
// before the other rules for C.
// NDF-END: PTO-CUBE-DISTINCT-ACCUMULATOR-001

func TileRequireAccumulator(accumulator: TileIndex, destination: TileIndex)
begin
    let d = _Tiles[[destination]].descriptor;
    TileRequire(accumulator != destination, TileFault_MatrixAlias, accumulator);
    TileRequireSums(accumulator, d.data_type, d.layout, d.valid_rows, d.valid_columns);
    TileRequireDefined(accumulator);
end;

// NDF-BEGIN: PTO-CUBE-VECTOR-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// In the TGEMV forms A MUST have one valid row (TileFault_NotVector). This MUST
// be checked straight after the allocation of A.
// NDF-END: PTO-CUBE-VECTOR-001

func TileRequireVector(vector: TileIndex)
begin
    TileRequireAllocated(vector);
    TileRequire(_Tiles[[vector]].descriptor.valid_rows == 1, TileFault_NotVector, vector);
end;

// The rules shared by the operands that hold sums: D, C and the bias.
func TileRequireSums(tile: TileIndex, sum_type: TileDataType, layout: TileLayout,
                     rows: integer, columns: integer)
begin
    let descriptor = _Tiles[[tile]].descriptor;
    TileRequireAllocated(tile);
    TileRequire(descriptor.data_type == sum_type, TileFault_MatrixSumType, tile);
    TileRequire(descriptor.layout == layout, TileFault_MatrixLayout, tile);
    TileRequire(descriptor.valid_rows == rows, TileFault_MatrixShape, tile);
    TileRequire(descriptor.valid_columns == columns, TileFault_MatrixShape, tile);
end;

pure func TileIsMatrixInput(data_type: TileDataType) => boolean
begin
    return TileElementWidth(data_type) <= 16;
end;

// The type in which products of `input_type` are added up.
pure func TileSumType(input_type: TileDataType) => TileDataType
begin
    return if TileIsSignedInteger(input_type) then TileDataType_S32 else TileDataType_U32;
end;
