// PTO-UNIT: {"id":"PTO-TILE-MODEL-STATE-ATTRIBUTES","surface":"tile","classification":["model","state","attributes"],"depends_on":["NUM-CONTROLS","PTO-TILE-MODEL-STATE-REGISTERS"]}
// PTO-STATE: {"id":"PTO-STATE-TILE-ATTRIBUTES","classification":["tile","attributes"],"scope":"pe","owner":"PTO-TILE-MODEL-STATE-ATTRIBUTES","members":["_TileAttributes","_TileCube"],"depends_on":[]}
//
// The settings that vary an operation. Assign to a field, then call it:
//
//     _TileAttributes.rounding = TileRounding_RTZ;
//     _TileCube.row_maxima = TileUse(7);

type TileRounding of enumeration {
    TileRounding_Default,
    TileRounding_RNE,       // To nearest, ties to even.
    TileRounding_RTZ,       // Toward zero.
    TileRounding_RDN,       // Down.
    TileRounding_RUP,       // Up.
    TileRounding_RNA,       // To nearest, ties away from zero.
    TileRounding_RTO,       // To odd.
    TileRounding_RHB        // To nearest, ties up.
};

type TilePadding of enumeration {
    TilePadding_Null, TilePadding_Zero, TilePadding_Max, TilePadding_Min
};

type TileAttributes of record {
    rounding: TileRounding,
    saturate: boolean,
    padding: TilePadding
};

// An operand that may be left out.
type TileOption of record {
    present: boolean,
    tile: TileIndex
};

pure func TileUse(tile: TileIndex) => TileOption
begin
    return TileOption { present = TRUE, tile = tile };
end;

type TileConversion of enumeration {
    TileConversion_None, TileConversion_Cast, TileConversion_Scale, TileConversion_Shift
};

type TileActivation of enumeration {
    TileActivation_None, TileActivation_ReLU, TileActivation_LeakyReLU
};

// What a matrix product does besides multiplying.
type TileCubeAttributes of record {
    transpose_left: boolean,
    transpose_right: boolean,
    c_scale: TileOption,

    conversion: TileConversion,     // From the type of the sum to that of D.
    conversion_words: TileIndex,    // For Scale and Shift.
    activation: TileActivation,
    slope_words: TileIndex,         // For LeakyReLU.

    row_maxima: TileOption,
    earlier_row_maxima: TileOption,
    group_maxima: TileOption,
    group_columns: integer,
    absolute_maxima: boolean
};

// NDF-BEGIN: PTO-TILE-ATTRIBUTES-001
// ndf: kind=contract level=L1 layer=state status=accepted
// No operation but TileResetAttributes may change [[PTO-STATE-TILE-ATTRIBUTES]].
// Initially and after that one, rounding MUST be Default, padding Null, and
// everything else off or absent.
// NDF-END: PTO-TILE-ATTRIBUTES-001

// The first label of each enumeration is its initial value.
var _TileAttributes: TileAttributes;
var _TileCube: TileCubeAttributes;

func TileResetAttributes()
begin
    var attributes: TileAttributes;
    var cube: TileCubeAttributes;
    _TileAttributes = attributes;
    _TileCube = cube;
end;

// NDF-BEGIN: PTO-TILE-CONTROLS-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An operation that obeys the rounding attribute MUST use that mode of
// [[NUM-ROUNDING-MODES-001]]; Default is RNE unless its clause says otherwise.
// Saturation MUST clamp overflow and infinities to the finite range, and in a
// conversion MUST also turn a NaN into zero. Subnormals MUST NOT be flushed, and
// every NaN result MUST be canonical.
// NDF-END: PTO-TILE-CONTROLS-001

readonly func TileArithmeticControl() => NumControl
begin
    var control = NumIEEE();
    case _TileAttributes.rounding of
        when TileRounding_Default, TileRounding_RNE => pass;
        when TileRounding_RTZ => control.rounding = NumRounding_TowardZero;
        when TileRounding_RDN => control.rounding = NumRounding_Down;
        when TileRounding_RUP => control.rounding = NumRounding_Up;
        when TileRounding_RNA => control.rounding = NumRounding_TiesAway;
        when TileRounding_RTO => control.rounding = NumRounding_ToOdd;
        when TileRounding_RHB => control.rounding = NumRounding_TiesUp;
    end;
    control.saturate = _TileAttributes.saturate;
    return control;
end;

readonly func TileConversionControl() => NumControl
begin
    var control = TileArithmeticControl();
    if control.saturate then control.nan = NumNaN_Zero; end;
    return control;
end;
