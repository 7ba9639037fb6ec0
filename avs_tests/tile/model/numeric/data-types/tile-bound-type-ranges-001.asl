// PTO-TEST: {"id":"PTO-AVS-TILE-TYPE-RANGES-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-DATA-TYPES-001"],"kind":"boundary","summary":"Each data type holds exactly its range","pass_condition":"the least and greatest values fit, and their outer neighbours do not","related_sources":[]}

func CheckRange(data_type: TileDataType, least: integer, greatest: integer)
begin
    assert !TileHolds(NumFromInteger(least - 1), data_type);
    assert TileHolds(NumFromInteger(least), data_type);
    assert TileHolds(NumFromInteger(greatest), data_type);
    assert !TileHolds(NumFromInteger(greatest + 1), data_type);
end;

func main() => integer
begin
    CheckRange(TileDataType_S4X2, -(2^3), 2^3 - 1);
    CheckRange(TileDataType_S8, -(2^7), 2^7 - 1);
    CheckRange(TileDataType_S16, -(2^15), 2^15 - 1);
    CheckRange(TileDataType_S32, -(2^31), 2^31 - 1);
    CheckRange(TileDataType_S64, -(2^63), 2^63 - 1);
    CheckRange(TileDataType_U4X2, 0, 2^4 - 1);
    CheckRange(TileDataType_U8, 0, 2^8 - 1);
    CheckRange(TileDataType_U16, 0, 2^16 - 1);
    CheckRange(TileDataType_U32, 0, 2^32 - 1);
    CheckRange(TileDataType_U64, 0, 2^64 - 1);
    return 0;
end;
