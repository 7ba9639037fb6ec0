// PTO-TEST: {"id":"PTO-AVS-TILE-TYPE-SIGNEDNESS-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-DATA-TYPES-001"],"kind":"static-invariant","summary":"S types are signed and U types are not","pass_condition":"a word of ones decodes to -1 in each S type and to the largest value in each U type","related_sources":[]}

func main() => integer
begin
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_S4X2)) == -1;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_S8)) == -1;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_S16)) == -1;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_S32)) == -1;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_S64)) == -1;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_U4X2)) == 15;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_U8)) == 255;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_U16)) == 65535;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_U32)) == 4294967295;
    assert NumToInteger(TileDecode(Ones{64}, TileDataType_U64)) == 18446744073709551615;
    return 0;
end;
