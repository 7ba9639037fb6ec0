// PTO-UNIT: {"id":"PTO-TILE-MODEL-STATE-FAULTS","surface":"tile","classification":["model","state","faults"],"depends_on":["PTO-TILE-MODEL-STATE-REGISTERS"]}
// PTO-STATE: {"id":"PTO-STATE-TILE-FAULT","classification":["tile","fault"],"scope":"pe","owner":"PTO-TILE-MODEL-STATE-FAULTS","members":["_TileFault"],"depends_on":[]}
//
// How an operation says no. Every operation has the same four steps:
//
//     TileClearFault();
//     TileRequire(...);                    // Once for each of its rules.
//     if TileFaulted() then return; end;
//     ...                                  // Its effects, which cannot fail.

// NDF-BEGIN: PTO-TILE-FAULT-RECORD-001
// ndf: kind=contract level=L1 layer=state status=accepted
// [[PTO-STATE-TILE-FAULT]] MUST describe the latest operation: the first rule
// that it broke and the tile that broke it, or else TileFault_None and tile 0,
// which is also the initial value.
// NDF-END: PTO-TILE-FAULT-RECORD-001

// NDF-BEGIN: PTO-TILE-FAULT-ATOMIC-001
// ndf: kind=contract level=L1 layer=state status=accepted
// An operation that faults MUST leave [[PTO-STATE-TILE-REGISTERS]] and
// [[PTO-STATE-TILE-MEMORY]] unchanged.
// NDF-END: PTO-TILE-FAULT-ATOMIC-001

// Each cause is named by exactly one clause, which states its rule in full.
type TileFaultCause of enumeration {
    TileFault_None,

    TileFault_Unallocated,      // The tile has not been allocated.
    TileFault_EmptyShape,       // Fewer than one row or one column.
    TileFault_Capacity,         // More elements than TILE_CAPACITY.
    TileFault_CubeWidth,        // 64-bit elements in a cube layout.
    TileFault_CubeRows,         // More rows than CUBE_M16 has.
    TileFault_ValidRegion,      // A valid region that is empty or exceeds the shape.
    TileFault_Location,         // A Shared tile where a Local one is needed, or the reverse.

    TileFault_Position,         // An element outside the valid region.
    TileFault_ValueRange,       // A value that the data type cannot hold.
    TileFault_Undefined,        // A source with an undefined element.

    TileFault_Target,           // An operation that the target lacks.
    TileFault_TypeMismatch,     // Operands that must have one data type do not.
    TileFault_RegionMismatch,   // Operands that must have one valid region do not.
    TileFault_ElementType,      // A type that an element-wise operation does not take.
    TileFault_ElementLayout,    // An element-wise operand in a layout that it cannot have.
    TileFault_ConversionPair,   // Two types that TCVT does not convert between.

    TileFault_Window,           // A transfer that leaves the tensor's shape.
    TileFault_Alignment,        // A tensor whose base is not aligned to its elements.
    TileFault_Address,          // A transfer that leaves memory.

    TileFault_MatrixInputType,  // A or B has a type that cannot be multiplied.
    TileFault_MatrixTypeMix,    // A and B are not both floating, signed or unsigned.
    TileFault_MatrixSumType,    // An operand that holds sums does not have their type.
    TileFault_MatrixLayout,     // An operand has the wrong layout for its role.
    TileFault_MatrixShape,      // The operands disagree about M, N or K.
    TileFault_MatrixAlias,      // C and D are the same tile.
    TileFault_NotVector,        // The vector of a TGEMV has more than one row.
    TileFault_Transpose,        // A Local factor cannot be transposed.
    TileFault_ScaleType,        // Scales of the wrong type for their factor.
    TileFault_CScale,           // CScale of the wrong type, or on the wrong product.
    TileFault_Conversion,       // The sums cannot be converted to D in that way.
    TileFault_Parameter,        // A malformed word for a conversion or a slope.
    TileFault_Maxima,           // Maxima that cannot be asked for in that way.

    TileFault_Encoding,         // A TF32 or HF32 code whose unused bits are not zero.
    TileFault_ZeroDivisor,      // An integer division by zero.
    TileFault_VectorShape,      // A vector that lacks one number for each row, or column.
    TileFault_InPlace,          // A reduction into its own source.
    TileFault_NotPredicate,     // A mask that is no Predicate.
    TileFault_PredicateTransfer,    // A Predicate has no form in memory.
    TileFault_NotTransposed,    // A D whose valid region is not the source's, transposed.
    TileFault_Offset,           // A part that does not lie within the whole.
    TileFault_NotAlike,         // A D that cannot be a copy of the tile inserted into.
    TileFault_QuantizedType,    // A D of a type that quantising, or the reverse, does not give.
    TileFault_Quantization      // An illegal scale, zero point or saturation.
};

type TileFault of record {
    cause: TileFaultCause,
    tile: TileIndex
};

let TILE_NO_FAULT = TileFault { cause = TileFault_None, tile = 0 };

var _TileFault: TileFault = TILE_NO_FAULT;

func TileClearFault()
begin
    _TileFault = TILE_NO_FAULT;
end;

readonly func TileFaulted() => boolean
begin
    return _TileFault.cause != TileFault_None;
end;

// Blames `tile` unless the rule holds or an earlier rule is already broken.
func TileRequire(rule_holds: boolean, cause: TileFaultCause, tile: TileIndex)
begin
    if !rule_holds && !TileFaulted() then
        _TileFault = TileFault { cause = cause, tile = tile };
    end;
end;
