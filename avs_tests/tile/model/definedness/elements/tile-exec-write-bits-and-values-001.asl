// PTO-TEST: {"id":"PTO-AVS-TILE-WRITE-BITS-AND-VALUES-001","source":"asl/tile/model/definedness/elements.asl","requirements":["PTO-TILE-ELEMENT-WRITE-001"],"kind":"execution","summary":"An element can be written as bits or as a value","pass_condition":"FP16 3E00 is 1.5, -2 is C000, and a NaN keeps the bits it was given","related_sources":[]}

func main() => integer
begin
    let x = 15;
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteBits(x, 0, 0, 0x3E00);
    TileWriteValue(x, 0, 1, NumFromInteger(-2));
    TileWriteBits(x, 0, 2, 0xFD01);

    assert TileText(x) == "[[1.5, -2, nan]]";
    assert TileReadBits(x, 0, 0) == 0x3E00;
    assert TileReadBits(x, 0, 1) == 0xC000;
    assert TileReadBits(x, 0, 2) == 0xFD01;
    assert NumText(TileReadValue(x, 0, 0)) == "1.5";
    return 0;
end;
