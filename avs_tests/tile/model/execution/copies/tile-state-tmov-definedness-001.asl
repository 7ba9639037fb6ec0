// PTO-TEST: {"id":"PTO-AVS-TILE-TMOV-DEFINEDNESS-001","source":"asl/tile/model/execution/copies.asl","requirements":["PTO-TILE-TMOV-001"],"kind":"state-transition","summary":"TMOV copies bits and definedness","pass_condition":"a hole stays a hole, and a signalling NaN is not made quiet","related_sources":[]}

func main() => integer
begin
    let (d, x) = (7, 15);
    TileAllocate(x, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileWriteBits(x, 0, 0, 0xFC01);
    TileWriteInteger(x, 0, 2, 5);
    TileAllocate(d, TileDataType_FP16, TileLayout_RowMajor, 1, 3);
    TileFill(d, 9);

    TMOV(d, x);

    assert TileText(d) == "[[nan, ?, 5]]";
    assert TileReadBits(d, 0, 0) == 0xFC01;
    return 0;
end;
