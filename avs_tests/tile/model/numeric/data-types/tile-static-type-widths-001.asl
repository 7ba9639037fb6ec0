// PTO-TEST: {"id":"PTO-AVS-TILE-TYPE-WIDTHS-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-DATA-TYPES-001"],"kind":"static-invariant","summary":"Each data type has the width in its name","pass_condition":"the ten types are 4, 8, 16, 32 and 64 bits wide, once signed and once unsigned","related_sources":[]}

func main() => integer
begin
    assert TileElementWidth(TileDataType_S4X2) == 4;
    assert TileElementWidth(TileDataType_S8) == 8;
    assert TileElementWidth(TileDataType_S16) == 16;
    assert TileElementWidth(TileDataType_S32) == 32;
    assert TileElementWidth(TileDataType_S64) == 64;
    assert TileElementWidth(TileDataType_U4X2) == 4;
    assert TileElementWidth(TileDataType_U8) == 8;
    assert TileElementWidth(TileDataType_U16) == 16;
    assert TileElementWidth(TileDataType_U32) == 32;
    assert TileElementWidth(TileDataType_U64) == 64;
    return 0;
end;
