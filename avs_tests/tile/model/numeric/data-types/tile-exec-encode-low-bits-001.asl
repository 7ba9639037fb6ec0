// PTO-TEST: {"id":"PTO-AVS-TILE-ENCODE-LOW-BITS-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-ELEMENT-ENCODING-001"],"kind":"execution","summary":"Encoding wraps a value into the low bits of the word","pass_condition":"negative values are two's complement, large ones wrap, and the upper bits are zero","related_sources":[]}

func main() => integer
begin
    assert UInt(TileEncode(NumFromInteger(-3), TileDataType_S4X2)) == 0xD;
    assert UInt(TileEncode(NumFromInteger(-3), TileDataType_S8)) == 0xFD;
    assert UInt(TileEncode(NumFromInteger(-3), TileDataType_S16)) == 0xFFFD;
    assert UInt(TileEncode(NumFromInteger(-3), TileDataType_S32)) == 0xFFFFFFFD;
    assert UInt(TileEncode(NumFromInteger(-3), TileDataType_S64)) == 0xFFFFFFFFFFFFFFFD;
    assert UInt(TileEncode(NumFromInteger(17), TileDataType_U4X2)) == 0x1;
    assert UInt(TileEncode(NumFromInteger(300), TileDataType_U8)) == 0x2C;
    assert UInt(TileEncode(NumFromInteger(65536), TileDataType_U16)) == 0x0;
    return 0;
end;
