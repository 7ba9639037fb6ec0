// PTO-TEST: {"id":"PTO-AVS-TILE-PADDING-VALUES-001","source":"asl/tile/model/definedness/padding.asl","requirements":["PTO-TILE-PADDING-001"],"kind":"execution","summary":"Max and Min are the finite limits of the type","pass_condition":"they are never an infinity or a NaN, and Zero is all-zero bits","related_sources":[]}

func CheckPadding(data_type: TileDataType, padding: TilePadding, code: integer)
begin
    let x = 15;
    TileAllocate(x, data_type, TileLayout_RowMajor, 1, 2);
    TileSetValidRegion(x, 1, 1);
    _TileAttributes.padding = padding;
    TilePad(x);
    TileSetValidRegion(x, 1, 2);
    assert !TileIsDefined(x, 0, 0);
    assert TileReadBits(x, 0, 1) == code;
end;

func main() => integer
begin
    CheckPadding(TileDataType_FP16, TilePadding_Max, 0x7BFF);
    CheckPadding(TileDataType_FP16, TilePadding_Min, 0xFBFF);
    CheckPadding(TileDataType_TF32, TilePadding_Max, 0x7F7F_E000);
    CheckPadding(TileDataType_TF32, TilePadding_Min, 0xFF7F_E000);
    CheckPadding(TileDataType_E4M3, TilePadding_Max, 0x7E);
    CheckPadding(TileDataType_E4M3, TilePadding_Min, 0xFE);
    CheckPadding(TileDataType_HiF8, TilePadding_Max, 0x6E);
    CheckPadding(TileDataType_HiF8, TilePadding_Min, 0xEE);
    CheckPadding(TileDataType_E8M0, TilePadding_Max, 0xFE);
    CheckPadding(TileDataType_E8M0, TilePadding_Min, 0x00);
    CheckPadding(TileDataType_S4X2, TilePadding_Max, 0x7);
    CheckPadding(TileDataType_S4X2, TilePadding_Min, 0x8);
    CheckPadding(TileDataType_U16, TilePadding_Max, 0xFFFF);
    CheckPadding(TileDataType_U16, TilePadding_Min, 0x0000);
    CheckPadding(TileDataType_E8M0, TilePadding_Zero, 0);
    return 0;
end;
