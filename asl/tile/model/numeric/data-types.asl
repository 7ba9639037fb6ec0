// PTO-UNIT: {"id":"PTO-TILE-MODEL-NUMERIC-DATA-TYPES","surface":"tile","classification":["model","numeric","data-types"],"depends_on":[]}
//
// What a tile element can be, and how its bits stand for a number.

// NDF-BEGIN: PTO-TILE-DATA-TYPES-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An integer element MUST be 4, 8, 16, 32 or 64 bits wide, and either signed
// (S, two's complement) or unsigned (U). The suffix X2 marks the 4-bit types,
// of which two elements make a byte.
// NDF-END: PTO-TILE-DATA-TYPES-001

type TileDataType of enumeration {
    TileDataType_S4X2,
    TileDataType_S8,
    TileDataType_S16,
    TileDataType_S32,
    TileDataType_S64,
    TileDataType_U4X2,
    TileDataType_U8,
    TileDataType_U16,
    TileDataType_U32,
    TileDataType_U64
};

pure func TileElementWidth(data_type: TileDataType) => integer {4, 8, 16, 32, 64}
begin
    case data_type of
        when TileDataType_S4X2, TileDataType_U4X2 => return 4;
        when TileDataType_S8,   TileDataType_U8   => return 8;
        when TileDataType_S16,  TileDataType_U16  => return 16;
        when TileDataType_S32,  TileDataType_U32  => return 32;
        when TileDataType_S64,  TileDataType_U64  => return 64;
    end;
end;

pure func TileIsSignedInteger(data_type: TileDataType) => boolean
begin
    return data_type IN {
        TileDataType_S4X2, TileDataType_S8, TileDataType_S16, TileDataType_S32, TileDataType_S64
    };
end;

// NDF-BEGIN: PTO-TILE-ELEMENT-ENCODING-001
// ndf: kind=contract level=L1 layer=tile status=accepted
// An element of width W MUST occupy the low W bits of a 64-bit word. Encoding
// MUST keep the value modulo 2^W and clear the other bits, and decoding MUST
// ignore them.
// NDF-END: PTO-TILE-ELEMENT-ENCODING-001

type TileElement of bits(64);

pure func TileEncodeInteger(value: integer, data_type: TileDataType) => TileElement
begin
    let width = TileElementWidth(data_type);
    return ZeroExtend{64}(value[0 +: width]);
end;

pure func TileDecodeInteger(element: TileElement, data_type: TileDataType) => integer
begin
    let width = TileElementWidth(data_type);
    if TileIsSignedInteger(data_type) then
        return SInt(element[0 +: width]);
    else
        return UInt(element[0 +: width]);
    end;
end;

pure func TileIntegerFits(value: integer, data_type: TileDataType) => boolean
begin
    return TileDecodeInteger(TileEncodeInteger(value, data_type), data_type) == value;
end;
