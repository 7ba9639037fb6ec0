// PTO-TEST: {"id":"PTO-AVS-TILE-DECODE-LOW-BITS-001","source":"asl/tile/model/numeric/data-types.asl","requirements":["PTO-TILE-ELEMENT-ENCODING-001"],"kind":"execution","summary":"Decoding ignores the bits above the element","pass_condition":"one word gives the value of its low 4, 8, 16, 32 or 64 bits","related_sources":[]}

func main() => integer
begin
    let word: TileElement = 0x0123_4567_89AB_7DE5[63:0];
    assert NumToInteger(TileDecode(word, TileDataType_S4X2)) == 5;
    assert NumToInteger(TileDecode(word, TileDataType_S8)) == -27;
    assert NumToInteger(TileDecode(word, TileDataType_U8)) == 0xE5;
    assert NumToInteger(TileDecode(word, TileDataType_S16)) == 0x7DE5;
    assert NumToInteger(TileDecode(word, TileDataType_S32)) == -1985249819;
    assert NumToInteger(TileDecode(word, TileDataType_U32)) == 0x89AB_7DE5;
    assert NumToInteger(TileDecode(word, TileDataType_S64)) == 0x0123_4567_89AB_7DE5;
    return 0;
end;
