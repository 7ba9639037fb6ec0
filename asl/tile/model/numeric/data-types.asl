// PTO-UNIT: {"id":"PTO-TILE-MODEL-NUMERIC-DATA-TYPES","surface":"tile","classification":["model","numeric","data-types"],"depends_on":["NUM-CODES","NUM-CONTROLS","NUM-EXACT","NUM-FORMATS","NUM-OPERATIONS","NUM-VALUES"]}
//
// What a tile element can be, and how its bits stand for a number.

// NDF-BEGIN: PTO-TILE-DATA-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An element MUST be a number in the format of [[NUM-FORMATS-001]] that its data
// type names: floating, signed (S, two's complement) or unsigned (U). The suffix
// X2 marks the 4-bit types, of which two elements make a byte. HiF4X2 has the
// values of E1M2X2, and differs from it only in how it is scaled. A Predicate is
// the outcome of a comparison, kept as a U8 that is 1 or 0.
// NDF-END: PTO-TILE-DATA-TYPES-001

type TileDataType of enumeration {
    TileDataType_FP64, TileDataType_FP32, TileDataType_TF32, TileDataType_HF32,
    TileDataType_FP16, TileDataType_BF16,
    TileDataType_HiF8, TileDataType_E4M3, TileDataType_E5M2, TileDataType_E8M0,
    TileDataType_E3M2, TileDataType_E2M3,
    TileDataType_E2M1X2, TileDataType_E1M2X2, TileDataType_HiF4X2,
    TileDataType_S4X2, TileDataType_S8, TileDataType_S16, TileDataType_S32, TileDataType_S64,
    TileDataType_U4X2, TileDataType_U8, TileDataType_U16, TileDataType_U32, TileDataType_U64,
    TileDataType_Predicate
};

pure func TileFormat(data_type: TileDataType) => NumFormat
begin
    case data_type of
        when TileDataType_FP64 => return NumFormat_FP64;
        when TileDataType_FP32 => return NumFormat_FP32;
        when TileDataType_TF32 => return NumFormat_TF32;
        when TileDataType_HF32 => return NumFormat_HF32;
        when TileDataType_FP16 => return NumFormat_FP16;
        when TileDataType_BF16 => return NumFormat_BF16;
        when TileDataType_HiF8 => return NumFormat_HiF8;
        when TileDataType_E4M3 => return NumFormat_E4M3;
        when TileDataType_E5M2 => return NumFormat_E5M2;
        when TileDataType_E8M0 => return NumFormat_E8M0;
        when TileDataType_E3M2 => return NumFormat_E3M2;
        when TileDataType_E2M3 => return NumFormat_E2M3;
        when TileDataType_E2M1X2 => return NumFormat_E2M1;
        when TileDataType_E1M2X2, TileDataType_HiF4X2 => return NumFormat_E1M2;
        when TileDataType_S4X2 => return NumFormat_S4;
        when TileDataType_S8 => return NumFormat_S8;
        when TileDataType_S16 => return NumFormat_S16;
        when TileDataType_S32 => return NumFormat_S32;
        when TileDataType_S64 => return NumFormat_S64;
        when TileDataType_U4X2 => return NumFormat_U4;
        when TileDataType_U8, TileDataType_Predicate => return NumFormat_U8;
        when TileDataType_U16 => return NumFormat_U16;
        when TileDataType_U32 => return NumFormat_U32;
        when TileDataType_U64 => return NumFormat_U64;
    end;
end;

pure func TileElementWidth(data_type: TileDataType) => integer {4, 8, 16, 32, 64}
begin
    return NumWidth(TileFormat(data_type));
end;

pure func TileIsInteger(data_type: TileDataType) => boolean
begin
    return NumFamilyOf(TileFormat(data_type)) == NumFamily_Integer;
end;

pure func TileIsSignedInteger(data_type: TileDataType) => boolean
begin
    return NumIsSignedInteger(TileFormat(data_type));
end;

// NDF-BEGIN: PTO-TILE-ELEMENT-ENCODING-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An element of width W MUST occupy the low W bits of a 64-bit word. Encoding
// MUST round to nearest, keep an integer modulo 2^W and clear the other bits,
// and decoding MUST ignore them.
// NDF-END: PTO-TILE-ELEMENT-ENCODING-001

type TileElement of bits(64);

pure func TileEncode(value: NumValue, data_type: TileDataType) => TileElement
begin
    return NumEncode(value, TileFormat(data_type), NumIEEE()).code[63:0];
end;

pure func TileDecode(element: TileElement, data_type: TileDataType) => NumValue
begin
    return NumDecode(UInt(element), TileFormat(data_type));
end;

// Whether encoding keeps the value as it is.
pure func TileHolds(value: NumValue, data_type: TileDataType) => boolean
begin
    let kept = TileDecode(TileEncode(value, data_type), data_type);
    return NumCompare(kept, value) == NumOrder_Equal || (NumIsNaN(kept) && NumIsNaN(value));
end;
