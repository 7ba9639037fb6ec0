// PTO-TEST: {"id":"PTO-AVS-TILE-FLOATING-RANGE-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-ELEMENT-ENCODING-001"],"kind":"boundary","summary":"A floating type holds only what it can encode exactly","pass_condition":"2049 and 65536 do not fit FP16, and a NaN fits only a type that has one","related_sources":[]}

func main() => integer
begin
    assert TileHolds(NumFromInteger(2048), TileDataType_FP16);
    assert !TileHolds(NumFromInteger(2049), TileDataType_FP16);
    assert !TileHolds(NumFromInteger(65536), TileDataType_FP16);
    assert TileHolds(NumInfinity(TRUE), TileDataType_FP16);
    assert !TileHolds(NumInfinity(TRUE), TileDataType_E4M3);
    assert TileHolds(NumNaN(), TileDataType_E4M3);
    assert !TileHolds(NumNaN(), TileDataType_E2M1X2);
    assert UInt(TileEncode(NumFromInteger(2051), TileDataType_FP16)) == 0x6802;
    return 0;
end;
